#pragma once

#include <optional>

#include "instances/groups/action.hpp"
#include "instances/groups/group.hpp"
#include "support/random.hpp"

// The actions of a small group: each orbit is the cosets of a subgroup.
namespace decksat::orbits {

// An action up to renumbering the cards: for each orbit, the position in Group::subgroups of a
// card's stabiliser. Ascending.
using Stabilisers = std::vector<int>;

// A random action on `cards` cards, more likely one with long orbits, in which each element but the
// identity fixes at most `most_fixed` cards. Nothing if this draw leads to none.
std::optional<Stabilisers> draw_stabilisers(const Group& group, int cards, int most_fixed,
                                            Random& random);

// The element `automorphism` becomes the action's.
Action make_action(const Group& group, const Stabilisers& stabilisers, int automorphism = 0);

}  // namespace decksat::orbits
