#pragma once

#include "encoder/deck/incidence.hpp"
#include "encoder/deck/recipe.hpp"

namespace decksat {

// Each card has n symbols whose multiplicities add up to c + n - 1, and a type that the case does
// not leave out. Requires a labelled case. Returns, by card, how many symbols it has of each
// multiplicity: numbers in unary, of equal widths, from the greatest multiplicity down.
std::vector<Lits> require_card_types(Cnf& cnf, const Incidence& matrix, Cell cell,
                                     const AnchorCase& within);

}  // namespace decksat
