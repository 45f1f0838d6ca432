#pragma once

#include <cstdint>
#include <vector>

#include "set/solver/orbit_graph.hpp"

namespace decksat::set_game {

// The numbers of a layout's cards, rising.
using CardNumbers = std::vector<int>;

// The result of one local search.
struct Walk {
  // The largest union of orbits with no set that the walk met.
  CardNumbers best;
  // Edges and orbits looked at, a measure of time that is the same on every machine.
  std::int64_t work = 0;
};

// A walk ends after `steps` exchanges or `most_work`, or at `enough` cards.
struct WalkLimits {
  std::int64_t steps = 0;
  std::int64_t most_work = 0;
  int enough = 0;
};

// Starts from the orbits inside `start`, which has no set. It also ends when the stop fires.
Walk walk_orbits(const OrbitGraph& graph, const CardNumbers& start, WalkLimits limits,
                 Random& random, const Stop& stop);

}  // namespace decksat::set_game
