#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "set/model/game.hpp"

// The size of a game in logarithms, so that any game can be measured, and refused, at once.
namespace decksat::set_game {

double log10_cards(Game game);
double log10_sets(Game game);

// The number with this logarithm: "25,600", or "about 8.9e84".
std::string roughly(double logarithm);

bool has_cards_at_most(Game game, std::int64_t most);
bool has_sets_at_most(Game game, std::int64_t most);

// Throws TooLarge, with the game's size, if it has more. `task` is as in "a search".
void require_cards_at_most(Game game, std::int64_t most, std::string_view task);
void require_sets_at_most(Game game, std::int64_t most, std::string_view task);

}  // namespace decksat::set_game
