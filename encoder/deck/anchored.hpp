#pragma once

#include "encoder/deck/incidence.hpp"
#include "encoder/deck/recipe.hpp"

// The encodings `anchored-1`, of one case, and `cube-1`, of a cube of one. Stored certificates
// depend on these exact clauses.
namespace decksat {

// The matrix is a deck of the case, with the anchor as its first card. False if the case has
// plainly no room for one; the caller then adds the empty clause.
bool require_case(Cnf& cnf, Incidence& matrix, Cell cell, const AnchorCase& within,
                  bool break_symmetry);

// The same for the decks of the case that have the cards of `cube`. Requires that its first card is
// the anchor, and that each other card shares exactly one symbol with it.
bool require_cube(Cnf& cnf, Incidence& matrix, Cell cell, const AnchorCase& within,
                  const Deck& cube);

}  // namespace decksat
