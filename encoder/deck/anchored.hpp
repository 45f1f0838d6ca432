#pragma once

#include "encoder/deck/incidence.hpp"
#include "encoder/deck/recipe.hpp"

// The encoding `anchored-1` of one case. Stored certificates depend on these exact clauses.
namespace decksat {

// The matrix is a deck of the case, with the anchor as its first card. False if the case has
// plainly no room for one; the caller then adds the empty clause.
bool require_case(Cnf& cnf, Incidence& matrix, Cell cell, const AnchorCase& within,
                  bool break_symmetry);

}  // namespace decksat
