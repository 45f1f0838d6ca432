#pragma once

#include <cstdint>
#include <vector>

#include "set/solver/orbit_graph.hpp"

namespace decksat::set_game {

// The numbers of a layout's cards, rising.
using Numbers = std::vector<int>;

struct Walk {
  // The largest union of orbits with no set that the walk met.
  Numbers best;
  // Edges and orbits looked at, a measure of time that is the same on every machine.
  std::int64_t work = 0;
};

// Starts from the orbits inside `start`, which has no set. Ends after `steps` exchanges or
// `most_work`, at `enough` cards, or when the stop fires.
struct WalkLimits {
  std::int64_t steps = 0;
  std::int64_t most_work = 0;
  int enough = 0;
};
Walk walk_orbits(const OrbitGraph& graph, const Numbers& start, WalkLimits limits, Random& random,
                 const Stop& stop);

}  // namespace decksat::set_game
