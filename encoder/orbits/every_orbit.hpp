#pragma once

#include "encoder/orbits/pair_orbits.hpp"
#include "instances/question.hpp"
#include "support/error.hpp"

namespace decksat {

struct TooManyOrbits : TooLarge {
  using TooLarge::TooLarge;
};

}  // namespace decksat

namespace decksat::orbits {

// The images of a star under a group, of which no two have two cards in common.
struct OrbitOfStars {
  // Ascending.
  std::vector<int> star;
  // Those whose pairs lie in its stars, ascending.
  std::vector<int> pair_orbits;
  int length = 0;
};

// The multiplicities that a deck of the cell that answers the question may have.
Range multiplicities_in(const Question& question, Cell cell);

// Every orbit of stars that such a deck with the question's group may have, each once. The list may
// end early if it shows that some pair lies in no star. Takes from `steps`, which are some
// nanoseconds each; throws TooManyOrbits when they run out, and may throw Stopped.
std::vector<OrbitOfStars> list_every_orbit(const Question& question, Cell cell,
                                           const PairOrbits& pairs, std::int64_t& steps,
                                           const Stop& stop);

}  // namespace decksat::orbits
