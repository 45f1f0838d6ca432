#pragma once

#include <optional>
#include <vector>

#include "instances/deck.hpp"
#include "instances/groups/group.hpp"
#include "support/random.hpp"

namespace decksat::orbits {

// An action up to renumbering the cards: for each orbit, the position in Group::subgroups of a
// card's stabiliser. Ascending.
using Stabilisers = std::vector<int>;

// A group as permutations of the cards, with its orbits on cards and on pairs of cards.
struct Action {
  const Group* group = nullptr;
  int cards = 0;
  // By element.
  std::vector<CardPermutation> images;
  // By card.
  std::vector<int> orbit_of;
  // By orbit of cards.
  std::vector<int> orbit_sizes;

  struct PairOrbit {
    int first = 0;
    int second = 0;
    int size = 0;
  };
  std::vector<PairOrbit> pair_orbits;
  // By first * cards + second, either way round.
  std::vector<int> pair_orbit_at;

  int pair_orbit(int first, int second) const { return pair_orbit_at[(first * cards) + second]; }
};

// A random action on `cards` cards, more likely one with long orbits, in which each element but the
// identity fixes at most `most_fixed` cards. Nothing if this draw leads to none.
std::optional<Stabilisers> draw_stabilisers(const Group& group, int cards, int most_fixed,
                                            Random& random);

// Each orbit is the cosets of its stabiliser.
Action make_action(const Group& group, const Stabilisers& stabilisers);

}  // namespace decksat::orbits
