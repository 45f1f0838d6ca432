#pragma once

#include "encoder/deck/formula.hpp"

namespace decksat {

// Makes it a quantified formula, in which no card can be added to any part that has a matrix.
void forbid_every_addable_card(DeckFormula& formula);

}  // namespace decksat
