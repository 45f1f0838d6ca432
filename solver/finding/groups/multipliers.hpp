#pragma once

#include "instances/groups/action.hpp"
#include "solver/finding/groups/ring.hpp"

// The groups behind most known large designs. The cards are a few copies of a ring, and perhaps one
// more. The group is the ring's translations and a multiplier, which multiplies by a unit and moves
// each copy on along a cycle.
namespace decksat::finding {

struct MultiplierGroup {
  std::shared_ptr<const Ring> ring;
  int unit = 0;
  // The multiplier's order.
  int turns = 1;
  // Their lengths.
  std::vector<int> cycles;
  bool fixes_a_card = false;

  int order() const { return ring->size() * turns; }
};

// Those in which each element but the identity fixes at most `most_fixed` cards, one for each
// cyclic group of units; the fewest copies first.
std::vector<MultiplierGroup> multiplier_groups(int cards, int most_fixed, int least_order);

// Its subgroups are those that may fix a star of up to `largest_star` cards. Its automorphism is
// empty if no element has the order `automorphism`.
orbits::Action make_action(const MultiplierGroup& group, int largest_star,
                           std::int64_t automorphism);

}  // namespace decksat::finding
