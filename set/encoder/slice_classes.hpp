#pragma once

#include <cstdint>
#include <vector>

#include "set/model/symmetry.hpp"
#include "support/stop.hpp"

// The layouts with no set of a small game, one for each class under the game's symmetries. They
// are listed by plain backtracking and orbits; set/decoder checks that none is left out.
namespace decksat::set_game {

// Bit n stands for card n.
using CardMask = std::uint32_t;

bool has_listable_classes(Game game);

// The first layout that backtracking meets in each class of `size` cards.
// The order is part of the released encodings.
std::vector<CardMask> free_classes(Game game, int size, const Stop& stop = {});

// Some symmetries of the game that take `layout` to itself: at most `most`, and not the identity.
std::vector<CardMap> some_stabilisers(Game game, CardMask layout, int most, const Stop& stop = {});

}  // namespace decksat::set_game
