#include "formats/decks/known_cards.hpp"

#include <algorithm>
#include <numeric>

#include "formats/text/unicode.hpp"
#include "support/text.hpp"

namespace decksat::formats {

void KnownCards::add(std::span<const std::string> cells) {
  for (const std::string& name : cells) {
    std::vector<std::size_t>& star = stars_[name];
    star.push_back(cards_);
    if (star.size() > 1) continue;
    for (const std::string_view word : words_in(name)) {
      words_.emplace(word);
      if (word.size() > 1) words_.insert(case_folded(word));
    }
    first_characters_.insert(first_character(name).kind);
    longest_name_ = std::max(longest_name_, name.size());
  }
  ++cards_;
}

bool KnownCards::has_word(std::string_view word) const {
  return words_.contains(word) || (word.size() > 1 && words_.contains(case_folded(word)));
}

// The stars of a further card's symbols would hold each card once.
bool KnownCards::has_room() const {
  std::vector<std::size_t> sizes;
  for (const auto& [name, star] : stars_) sizes.push_back(star.size());
  std::ranges::sort(sizes);
  sizes.resize(order_);
  return std::reduce(sizes.begin(), sizes.end()) <= cards_;
}

// No symbol is on more cards than the order, and no two are on two cards together.
std::optional<std::size_t> KnownCards::cards_met(std::span<const std::string> cells) const {
  std::vector<std::size_t> met;
  for (const std::string& cell : cells) {
    const auto star = stars_.find(cell);
    if (star == stars_.end()) continue;
    if (star->second.size() >= order_) return std::nullopt;
    met.insert(met.end(), star->second.begin(), star->second.end());
    if (met.size() > cards_) return std::nullopt;
  }
  std::ranges::sort(met);
  if (std::ranges::adjacent_find(met) != met.end()) return std::nullopt;
  return met.size();
}

bool KnownCards::plays(std::span<const std::string> cells) const {
  return cells.size() == order_ && cards_met(cells) == cards_;
}

bool KnownCards::nearly_plays(std::span<const std::string> cells) const {
  if (cells.size() < order_) return cards_met(cells).has_value();
  return std::ranges::any_of(cells, [&](const std::string& slip) {
    std::vector<std::string> others(cells.begin(), cells.end());
    std::erase(others, slip);
    return cards_met(others).has_value();
  });
}

bool KnownCards::spells(std::string_view text) const {
  const std::string letters = join(words_in(text), "");
  if (letters.size() > order_ * longest_name_) return false;
  std::vector<bool> starts_word(letters.size() + 1);
  starts_word[0] = true;
  for (std::size_t place = 0; place < letters.size(); ++place) {
    if (!starts_word[place]) continue;
    const std::string_view rest = std::string_view(letters).substr(place);
    const auto longer = words_.lower_bound(rest);
    if (longer != words_.end() && longer->starts_with(rest)) return true;
    for (std::size_t size = 1; size <= std::min(rest.size(), longest_name_); ++size) {
      if (words_.contains(rest.substr(0, size))) starts_word[place + size] = true;
    }
  }
  return false;
}

bool KnownCards::resembles_symbols(std::string_view cell) const {
  return first_characters_.contains(first_character(cell).kind) &&
         (cell.size() <= 2 * longest_name_ || is_whole(cell));
}

}  // namespace decksat::formats
