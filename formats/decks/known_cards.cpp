#include "formats/decks/known_cards.hpp"

#include <algorithm>
#include <numeric>

#include "formats/text/unicode.hpp"
#include "support/text.hpp"

namespace decksat::formats {

void KnownCards::add(std::span<const std::string> cells) {
  constexpr std::size_t most_words_in_a_name = 12;
  for (const std::string& name : cells) {
    if (name.empty()) continue;
    const auto [entry, is_new] = numbers_.try_emplace(name, static_cast<int>(stars_.size()));
    if (is_new) {
      stars_.emplace_back();
      const std::vector<std::string_view> words = words_in(name);
      const std::string spelling = join(words, " ");
      spellings_.try_emplace(spelling, entry->second);
      folded_spellings_.try_emplace(case_folded(spelling), entry->second);
      first_characters_.insert(first_character(name).kind);
      longest_name_ = std::max(longest_name_, name.size());
      most_words_ = std::max(most_words_, std::min(words.size(), most_words_in_a_name));
      has_short_names_ = has_short_names_ && (name.size() == 1 || is_whole(name));
    }
    stars_[entry->second].push_back(static_cast<int>(cards_));
  }
  ++cards_;
}

// The stars of a further card's symbols would hold each card once.
bool KnownCards::has_room() const {
  std::vector<std::size_t> sizes;
  for (const std::vector<int>& star : stars_) sizes.push_back(star.size());
  std::ranges::sort(sizes);
  sizes.resize(order_);
  return std::reduce(sizes.begin(), sizes.end()) <= cards_;
}

std::size_t KnownCards::Mentions::unknown_words() const {
  return std::ranges::count(words, std::optional<int>());
}

KnownCards::Mentions KnownCards::mentions_in(std::string_view text) const {
  const auto symbol_spelled = [&](const std::string& spelling) -> std::optional<int> {
    if (const auto exact = spellings_.find(spelling); exact != spellings_.end())
      return exact->second;
    const auto folded = folded_spellings_.find(case_folded(spelling));
    return folded != folded_spellings_.end() ? std::optional(folded->second) : std::nullopt;
  };
  Mentions mentions;
  const std::vector<std::string_view> words = words_in(text);
  for (std::span rest(words); !rest.empty();) {
    std::size_t size = std::min(most_words_, rest.size());
    while (size > 1 && !symbol_spelled(join(rest.first(size), " "))) --size;
    const std::string spelling = join(rest.first(size), " ");
    rest = rest.subspan(size);
    const std::optional<int> symbol = mentions.words.emplace_back(symbol_spelled(spelling));
    if (!symbol || std::ranges::count(mentions.symbols, *symbol) > 0) continue;
    mentions.symbols.push_back(*symbol);
    if (!is_whole(spelling) && first_character(spelling).text != spelling) ++mentions.names;
  }
  return mentions;
}

// No symbol is on more cards than the order, and no two are on two cards together.
bool KnownCards::may_meet(std::span<const int> symbols) const {
  std::vector<bool> is_met(cards_);
  for (const int symbol : symbols) {
    if (stars_[symbol].size() >= order_) return false;
    for (const int card : stars_[symbol]) {
      if (is_met[card]) return false;
      is_met[card] = true;
    }
  }
  return true;
}

bool KnownCards::plays(std::span<const std::string> cells) const {
  std::vector<int> symbols;
  std::size_t met = 0;
  for (const std::string& cell : cells) {
    const auto found = numbers_.find(cell);
    if (found != numbers_.end()) met += stars_[symbols.emplace_back(found->second)].size();
  }
  return cells.size() == order_ && met == cards_ && may_meet(symbols);
}

bool KnownCards::spells_a_card(std::string_view text) const {
  constexpr int most_steps = 20'000;
  int steps_left = most_steps;
  std::vector<int> chosen;
  const std::string spelling = join(words_in(text), " ");
  return !spelling.empty() && spells_rest(spelling, chosen, false, steps_left);
}

// Tries each symbol that `rest` starts with as the next one. If that takes too long, the answer is
// the cautious one.
bool KnownCards::spells_rest(std::string_view rest, std::vector<int>& chosen, bool is_run_together,
                             int& steps_left) const {
  if (--steps_left < 0) return true;
  if (!may_meet(chosen)) return false;
  if (chosen.size() == order_) return true;
  if (rest.empty()) return !is_run_together;
  const auto goes_on_with = [&](int symbol, std::size_t size) {
    const bool ends_word = size == rest.size() || rest[size] == ' ';
    chosen.push_back(symbol);
    const bool spells = spells_rest(rest.substr(std::min(rest.size(), ends_word ? size + 1 : size)),
                                    chosen, is_run_together || !ends_word, steps_left);
    chosen.pop_back();
    return spells;
  };
  for (std::size_t size = 1; size < std::min(rest.size(), 2 * longest_name_); ++size) {
    const auto found = spellings_.find(rest.substr(0, size));
    if (found != spellings_.end() && goes_on_with(found->second, size)) return true;
  }
  for (auto longer = spellings_.lower_bound(rest);
       longer != spellings_.end() && longer->first.starts_with(rest); ++longer) {
    if (goes_on_with(longer->second, rest.size())) return true;
  }
  return false;
}

bool KnownCards::look_like_symbols(std::span<const std::string> cells) const {
  return !cells.empty() && std::ranges::all_of(cells, [&](const std::string& cell) {
    const CharacterKind kind = first_character(cell).kind;
    if (!first_characters_.contains(kind)) return false;
    if (has_short_names_ && kind == CharacterKind::digit) return is_whole(cell);
    return cell.size() <= 2 * longest_name_;
  });
}

}  // namespace decksat::formats
