#pragma once

#include "constructions/blueprint.hpp"

// Difference families over GF(q): the cards are the field's elements, and the stars are the
// translates of some multiples of one star. The numbers are q and the multiplicity.
namespace decksat {

Blueprints family_blueprints(int order);
Deck family_deck(const std::vector<int>& numbers);

}  // namespace decksat
