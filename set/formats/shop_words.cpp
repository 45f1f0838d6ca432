#include "set/formats/shop_words.hpp"

#include <array>
#include <format>
#include <map>

#include "formats/text/unicode.hpp"
#include "support/text.hpp"

namespace decksat::set_game {
namespace {

// By feature and option; the first spelling is the one that is printed.
constexpr std::array<std::array<std::string_view, 3>, 4> shop_spellings{{
    {"1 one single", "2 two double", "3 three triple"},
    {"red", "green", "purple violet"},
    {"solid filled full", "striped stripe stripes stripy shaded hatched",
     "open empty outline outlined hollow"},
    {"oval ovals pill pills", "diamond diamonds", "squiggle squiggles wave waves"},
}};

const std::map<std::string_view, ShopWord>& shop_meanings() {
  static const auto all = [] {
    std::map<std::string_view, ShopWord> meanings;
    for (int feature = 0; feature < shop_game.features; ++feature) {
      for (int option = 0; option < shop_game.options; ++option) {
        for (const std::string_view spelling : split(shop_spellings[feature][option], ' '))
          meanings[spelling] = {feature, option};
      }
    }
    return meanings;
  }();
  return all;
}

}  // namespace

std::optional<ShopWord> shop_word(std::string_view word) {
  const auto found = shop_meanings().find(case_folded(word));
  return found != shop_meanings().end() ? std::optional(found->second) : std::nullopt;
}

std::string shop_word_suggestion(std::string_view word) {
  std::vector<std::string> known;
  for (const auto& [spelling, meaning] : shop_meanings()) known.emplace_back(spelling);
  return suggestion(case_folded(word), known);
}

std::string shop_spelling(ShopWord word) {
  return std::string(split(shop_spellings.at(word.feature).at(word.option), ' ').front());
}

std::string to_words(const Card& card) {
  const auto word = [&](int feature) { return shop_spelling({feature, card.at(feature)}); };
  return std::format("{} {} {} {}{}", word(0), word(1), word(2), word(3), card[0] > 0 ? "s" : "");
}

}  // namespace decksat::set_game
