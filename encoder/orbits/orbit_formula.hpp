#pragma once

#include "encoder/cnf.hpp"
#include "encoder/orbits/every_orbit.hpp"

// The heart of the encoding `orbits-1`. Stored certificates depend on these exact clauses.
namespace decksat::orbits {

// The `chosen` orbits of stars are a deck of the cell, with the question's profile.
void require_deck_of_orbits(Cnf& cnf, const Question& question, Cell cell, const PairOrbits& pairs,
                            const std::vector<OrbitOfStars>& orbits, const Lits& chosen);

}  // namespace decksat::orbits
