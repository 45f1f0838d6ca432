#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "support/json.hpp"

// Set with any number of options and features.
namespace decksat::set_game {

struct Game {
  // p: the values that each feature takes, and so the cards in a set. At least 2.
  int options = 3;
  // d: at least 1, except in the one-card game that the slices of d = 1 form.
  int features = 4;

  auto operator<=>(const Game&) const = default;
};

inline constexpr Game shop_game{3, 4};
// Neither the options nor the features of any game may be more.
inline constexpr int most_options_or_features = 1'000'000;

// One option, from 0, for each feature.
using Card = std::vector<int>;
using Layout = std::vector<Card>;

// p^d. Requires that it fits: see require_cards_at_most.
int card_count(Game game);
// The game that the cards with one option of one feature form.
inline Game slice_of(Game game) {
  return {game.options, game.features - 1};
}

// Cards are numbered in dictionary order: the options are the digits of the number in base p.
Card card_numbered(Game game, int number);
int number_of(Game game, const Card& card);
Layout layout_of(Game game, std::span<const int> numbers);

// "0121", or "0 11 2 1" with more than ten options. `first` is the digit of the first option.
std::string to_digits(Game game, const Card& card, int first = 0);
// "-p 3 -d 4".
std::string to_flags(Game game);

json::array to_json(const Layout& layout);
// Does not check the cards against a game.
Layout layout_from_json(const json::value& stored);

}  // namespace decksat::set_game
