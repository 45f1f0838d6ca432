#pragma once

#include <vector>

#include "encoder/orbits/star_orbits.hpp"
#include "solver/finding/finder.hpp"

// Where groups are tried. Each function takes cells of one order, and gives at most one goal for
// each number of cards.
namespace decksat::finding {

// The targets themselves.
std::vector<orbits::Goal> goals_of_targets(const std::vector<Target>& targets, Range multiplicity);

// Cells with a few more cards. A deck with no automorphism is often part of a deck that has some.
std::vector<orbits::Goal> nearby_goals(const std::vector<Cell>& aims);

// Larger symmetric decks, such as the plane. They are easy to find and have the most parts.
std::vector<orbits::Goal> symmetric_goals(const std::vector<Cell>& aims);

}  // namespace decksat::finding
