#pragma once

#include <array>

#include "encoder/deck/incidence.hpp"
#include "encoder/orbits/every_orbit.hpp"

namespace decksat::orbits {

// A variable for each orbit of triples of cards: "they share a symbol". These fix the deck, so a
// deck that agrees with them has the group.
class Triples {
 public:
  Triples(Cnf& cnf, const Generators& group, int cards);

  void tie_to(Cnf& cnf, const Incidence& matrix) const;
  // `chosen` is by orbit.
  void tie_to(Cnf& cnf, const std::vector<OrbitOfStars>& orbits, const Lits& chosen) const;

  // A permutation that commutes with the group takes a deck with the group to another. This keeps
  // the greatest deck of each such family, and drops many of the others.
  void break_symmetry(Cnf& cnf) const;

 private:
  using Triple = std::array<int, 3>;

  int orbit_of(Triple triple) const;

  const Generators& group_;
  int cards_;
  std::vector<int> orbit_at_;
  // By orbit.
  std::vector<Triple> leaders_;
  Lits share_;
};

}  // namespace decksat::orbits
