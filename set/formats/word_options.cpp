#include <algorithm>
#include <format>
#include <map>
#include <ranges>
#include <set>

#include "formats/text/unicode.hpp"
#include "set/formats/layout_options.hpp"
#include "set/formats/shop_words.hpp"
#include "set/formats/word_features.hpp"
#include "set/model/card_bits.hpp"
#include "support/text.hpp"

namespace decksat::set_game {
namespace {

// A word of the file, whatever its letter case. A word of the shop game includes its synonyms.
struct Term {
  std::string key;
  // The first of each.
  std::string spelling;
  std::string place;
  std::optional<ShopWord> meaning;
  int uses = 0;
};

// Whether one is the other with an ending, as a plural is.
bool is_inflection(const std::string& shorter, const std::string& longer) {
  return longer.starts_with(shorter) && characters_of(shorter).size() >= 3 &&
         characters_of(longer.substr(shorter.size())).size() <= 2 &&
         longer.find_first_of("0123456789", shorter.size()) == std::string::npos;
}

// Whether they differ only at the end, as "rosso" and "rossi" do.
bool have_one_stem(const std::string& left, const std::string& right) {
  const std::vector<std::string> one = characters_of(left);
  const std::vector<std::string> other = characters_of(right);
  const auto stem = std::ranges::mismatch(one, other).in1 - one.begin();
  const auto ending = std::max(std::ssize(one), std::ssize(other)) - stem;
  return (left + right).find_first_of("0123456789") == std::string::npos &&
         ((stem >= 3 && ending <= 1) || (stem >= 5 && ending <= 2));
}

// Whether one letter is wrong, missing or added, or two are exchanged.
bool differ_by_a_slip(const std::string& left, const std::string& right) {
  const std::vector<std::string> one = characters_of(left);
  const std::vector<std::string> other = characters_of(right);
  const auto longest = std::max(std::ssize(one), std::ssize(other));
  const auto start = std::ranges::mismatch(one, other).in1 - one.begin();
  const auto end =
      std::mismatch(one.rbegin(), one.rend(), other.rbegin(), other.rend()).first - one.rbegin();
  const bool is_exchange = start + end == longest - 2 && std::ranges::is_permutation(one, other);
  return (left + right).find_first_of("0123456789") == std::string::npos &&
         ((longest >= 3 && is_exchange) || (longest >= 4 && start + end >= longest - 1));
}

class WordLayout {
 public:
  WordLayout(const WordRows& rows, const LayoutHints& hints)
      : rows_(rows), hints_(hints), is_shop_(has_shop_words(rows)) {
    std::map<std::string, int> by_spelling;
    std::map<std::string, int> by_key;
    for (const WordRow& row : rows) {
      std::vector<int>& card = cards_.emplace_back();
      for (const Word& word : row.words) {
        const auto [found, is_new] = by_spelling.try_emplace(word.text);
        if (is_new) {
          Term term = term_of(word.text, row.place);
          found->second = by_key.try_emplace(term.key, std::ssize(terms_)).first->second;
          if (found->second == std::ssize(terms_)) terms_.push_back(std::move(term));
        }
        card.push_back(found->second);
        ++terms_[card.back()].uses;
      }
    }
  }

  void read_into(LayoutFile& file) {
    const auto features = static_cast<int>(cards_[0].size());
    is_shop_ = is_shop_ && features == shop_game.features;
    if (is_shop_ || !are_features_in_place()) sort_words_by_feature();
    std::vector<std::vector<std::vector<int>>> options(features);
    for (int feature = 0; feature < features; ++feature) options[feature] = options_of(feature);
    file.game = {option_count(options), features};
    require_card_bits(file.game, "reading words");
    file.cards = cards_;
    file.notation.is_shop = is_shop_ && file.game == shop_game;
    for (int feature = 0; feature < features; ++feature)
      number_options(feature, options[feature], file);
    const auto is_own = [](const Term& term) { return !term.meaning; };
    if (file.notation.is_shop && std::ranges::none_of(terms_, is_own)) file.notation.words.clear();
  }

 private:
  void number_options(int feature, const std::vector<std::vector<int>>& options,
                      LayoutFile& file) const {
    std::vector<std::string>& words = file.notation.words.emplace_back(file.game.options, "?");
    std::map<int, int> numbers;
    bool has_own_word = false;
    for (const std::vector<int>& forms : options) {
      const Term& term = terms_[forms[0]];
      const bool is_own = !file.notation.is_shop || !term.meaning;
      const int number = is_own ? static_cast<int>(std::ranges::find(words, "?") - words.begin())
                                : term.meaning->option;
      words[number] = is_own ? term.spelling : "";
      has_own_word = has_own_word || is_own;
      for (const int form : forms) numbers[form] = number;
    }
    if (!has_own_word) std::ranges::fill(words, "");
    for (Card& card : file.cards) card[feature] = numbers[card[feature]];
  }

  Term term_of(const std::string& text, const std::string& place) const {
    // Single letters keep their case, so that "s" beside "S" raises a doubt.
    Term term{text.size() == 1 ? text : case_folded(text), text, place};
    if (!is_shop_) return term;
    term.meaning = shop_word(term.key);
    if (term.meaning) {
      term.key = std::format(" {} {}", term.meaning->feature, term.meaning->option);
    } else if (is_digits(text) && hints_.options.value_or(3) == shop_game.options) {
      throw LayoutFault(place, "a card shows 1, 2 or 3 shapes, not " + quote(text));
    } else if (const std::string hint = shop_word_suggestion(term.key); !hint.empty()) {
      throw LayoutFault(place, std::format("{} is no word of the shop game{}", quote(text), hint));
    }
    return term;
  }

  // Features may share their options, as letters and "low, middle, high" do.
  bool are_features_in_place() const {
    std::set<std::pair<int, std::size_t>> placed;
    for (const std::vector<int>& card : cards_) {
      for (std::size_t place = 0; place < card.size(); ++place) placed.emplace(card[place], place);
    }
    const bool repeats_on_a_card = std::ranges::any_of(cards_, [](const std::vector<int>& card) {
      return std::set(card.begin(), card.end()).size() < card.size();
    });
    return placed.size() == terms_.size() ||
           (repeats_on_a_card && std::ssize(terms_) <= hints_.options.value_or(5)) ||
           std::ranges::all_of(terms_, [](const Term& term) { return term.key.size() == 1; });
  }

  void refuse_two_of_a_feature() const {
    for (std::size_t at = 0; at < cards_.size(); ++at) {
      std::set<int> seen;
      for (const int word : cards_[at]) {
        const Term& term = terms_[word];
        if (seen.insert(term.meaning ? -1 - term.meaning->feature : word).second) continue;
        if (!term.meaning)
          throw LayoutFault(rows_[at].place, quote(term.spelling) + " is on the card twice");
        throw LayoutFault(rows_[at].place,
                          std::format("{} gives the card a second {}", quote(term.spelling),
                                      shop_feature_name(term.meaning->feature)));
      }
    }
  }

  void sort_words_by_feature() {
    refuse_two_of_a_feature();
    const std::size_t features = cards_[0].size();
    if (features > most_features_in_any_order)
      throw LayoutFault(rows_[0].place, "so many words must be in the same order on each card");
    PossibleFeatures possible(terms_.size(), (std::uint64_t{1} << features) - 1);
    // The shop's words have their features. Others take theirs from the first card.
    for (std::size_t word = 0; word < terms_.size(); ++word) {
      const auto& meaning = terms_[word].meaning;
      if (is_shop_ ? meaning.has_value() : word < features)
        possible[word] = std::uint64_t{1} << (is_shop_ ? meaning->feature : word);
    }
    const std::vector<PossibleFeatures> ways = ways_to_sort_words(cards_, possible);
    if (ways.size() != 1) {
      const Term& rarest = *std::ranges::min_element(terms_, {}, &Term::uses);
      throw LayoutFault(
          rarest.place,
          std::format("{}; look for a slip such as {}, and write the features of each card in "
                      "the same order",
                      ways.empty()
                          ? "no sorting of the words into features gives each card one of each"
                          : "the cards do not show which words belong to one feature",
                      quote(rarest.spelling)));
    }
    for (std::vector<int>& card : cards_)
      std::ranges::sort(card, {}, [&](int word) { return ways[0][word]; });
  }

  // Each as its forms, the shortest first. The shop's words come before the others.
  std::vector<std::vector<int>> options_of(int feature) const {
    constexpr std::size_t most_forms = 128;
    std::map<std::string, int> sorted;
    for (const std::vector<int>& card : cards_) sorted[terms_[card[feature]].key] = card[feature];
    std::vector<std::vector<int>> options;
    for (const int word : sorted | std::views::values) options.push_back({word});
    if (options.size() > most_forms) return options;
    merge_options(options, is_inflection);
    if (std::ssize(options) > hints_.options.value_or(shop_game.options)) {
      auto merged = options;
      merge_options(merged, have_one_stem);
      // "shapeA", "shapeB", ... are no forms of one word.
      if (merged.size() > 1) options = std::move(merged);
    }
    if (!hints_.options) refuse_lookalikes(options);
    return options;
  }

  void merge_options(std::vector<std::vector<int>>& options, const auto& belong_together) const {
    std::vector<std::vector<int>> merged;
    for (const std::vector<int>& forms : options) {
      const Term& term = terms_[forms[0]];
      const auto kin = std::ranges::find_if(merged, [&](const std::vector<int>& earlier) {
        return !term.meaning && std::ranges::any_of(earlier, [&](int form) {
          return belong_together(terms_[form].key, term.key);
        });
      });
      std::vector<int>& option = kin != merged.end() ? *kin : merged.emplace_back();
      option.insert(option.end(), forms.begin(), forms.end());
    }
    options = std::move(merged);
  }

  // Two of three options that are nearly one word may be a slip or two forms of it.
  void refuse_lookalikes(const std::vector<std::vector<int>>& options) const {
    const auto look_alike = [&](const Term& one, const Term& other) {
      if (one.meaning || other.meaning) return false;
      const bool is_slip =
          std::min(one.uses, other.uses) == 1 && differ_by_a_slip(one.key, other.key);
      return is_slip || have_one_stem(one.key, other.key) ||
             case_folded(one.key) == case_folded(other.key);
    };
    std::vector<std::pair<const Term*, const Term*>> pairs;
    for (std::size_t second = 1; second < options.size(); ++second) {
      for (std::size_t first = 0; first < second; ++first) {
        const Term& one = terms_[options[first][0]];
        const Term& other = terms_[options[second][0]];
        if (look_alike(one, other)) pairs.emplace_back(&one, &other);
      }
    }
    if (pairs.empty() ||
        (options.size() > 2 && 2 * pairs.size() == options.size() * (options.size() - 1)))
      return;
    const auto [one, other] = pairs[0];
    throw LayoutFault((one->uses < other->uses ? one : other)->place,
                      std::format("{} and {} may be one option; spell them alike, or if they are "
                                  "two, give the number of options with -p",
                                  quote(one->spelling), quote(other->spelling)));
  }

  // A slip adds an option to one feature, so more than three must show in all.
  int option_count(const std::vector<std::vector<std::vector<int>>>& options) const {
    const auto size = [](const auto& feature) { return static_cast<int>(feature.size()); };
    const auto [fewest, most] = std::ranges::minmax(options, {}, size);
    const auto uses = [&](const std::vector<int>& forms) { return terms_[forms[0]].uses; };
    const bool has_no_lone_option = std::ranges::any_of(options, [&](const auto& feature) {
      return uses(std::ranges::min(feature, {}, uses)) > 1;
    });
    const bool is_shown = size(fewest) == size(most) && has_no_lone_option && !is_shop_;
    const int count =
        hints_.options.value_or(std::max(shop_game.options, is_shown ? size(most) : 0));
    if (size(most) <= count) return count;
    const auto rank = [&](const std::vector<int>& forms) {
      return std::pair(terms_[forms[0]].meaning.has_value(), uses(forms));
    };
    const Term& rarest = terms_[std::ranges::min(most, {}, rank)[0]];
    throw LayoutFault(rarest.place,
                      std::format("with {}, a feature has {} options and not {}; if that is no "
                                  "slip, give the number of options with -p",
                                  quote(rarest.spelling), size(most), count));
  }

  const WordRows& rows_;
  const LayoutHints& hints_;
  bool is_shop_;
  std::vector<Term> terms_;
  // As numbers of terms.
  std::vector<std::vector<int>> cards_;
};

}  // namespace

void read_word_options(const WordRows& cards, const LayoutHints& hints, LayoutFile& file) {
  WordLayout(cards, hints).read_into(file);
}

}  // namespace decksat::set_game
