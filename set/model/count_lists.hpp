#pragma once

#include <string>
#include <vector>

#include "set/model/game.hpp"

// A number for each feature, in decimal. Both require a game that passes require_countable.
namespace decksat::set_game {

// At k < d: the sets with exactly k equal features, C(d,k) p^k p!^(d-k) / p!
std::vector<std::string> sets_by_equal_features(Game game);
// At j - 1: the sets that hold two given cards which differ in j features, (p-2)!^(j-1)
std::vector<std::string> sets_through_two_cards(Game game);

}  // namespace decksat::set_game
