#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "set/model/all_sets.hpp"
#include "set/solver/random_symmetry.hpp"
#include "support/stop.hpp"

namespace decksat::set_game {

// The sets of a game, and which of them hold each card.
struct SetIndex {
  explicit SetIndex(Game indexed);

  Game game;
  AllSets sets;
  std::vector<std::vector<int>> through;
};

// The orbits that one set meets, falling, then -1 to the end. A searchable game with two features
// or more has at most nine options.
using OrbitEdge = std::array<std::int16_t, 10>;

// A union of orbits has no set exactly when it takes no edge whole.
struct OrbitGraph {
  // The cards of each orbit. Orbits that hold a set by themselves are left out.
  std::vector<std::vector<int>> orbits;
  std::vector<OrbitEdge> edges;
  // The edges at each orbit.
  std::vector<std::vector<int>> incident;
};

OrbitGraph orbit_graph(const SetIndex& index, const Group& group, const Stop& stop);

}  // namespace decksat::set_game
