#pragma once

#include <vector>

#include "set/model/symmetry.hpp"
#include "support/random.hpp"

// Large layouts with no set tend to be symmetric, and a prescribed group shrinks the search from
// cards to orbits. Nobody knows the right group beforehand, so they are drawn at random.
namespace decksat::set_game {

// Its generators; none for the trivial group.
using Group = std::vector<CardMap>;

// Most of these groups are small. A few are so large that every orbit holds a set.
Group random_group(Game game, Random& random);
Group random_subgroup(const Group& group, Random& random);

}  // namespace decksat::set_game
