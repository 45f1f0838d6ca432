#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "set/model/game.hpp"

// The words of the shop game. Its features, with their options in order, are
//   0 number:  1, 2, 3
//   1 colour:  red, green, purple
//   2 shading: solid, striped, open
//   3 shape:   oval, diamond, squiggle
namespace decksat::set_game {

struct ShopWord {
  int feature = 0;
  int option = 0;
};

// Knows plurals and the usual synonyms, in any letter case.
std::optional<ShopWord> shop_word(std::string_view word);
// As suggestion() gives it.
std::string shop_word_suggestion(std::string_view word);
// The one that is printed.
std::string shop_spelling(ShopWord word);

// "2 red striped ovals".
std::string to_words(const Card& card);

}  // namespace decksat::set_game
