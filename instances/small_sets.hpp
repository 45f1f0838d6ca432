#pragma once

#include "support/bits.hpp"

namespace decksat {

// Cards by their places in a deck, such as the star of a symbol.
using CardSet = SetOf<struct CardPlace>;
// Symbols by their numbers, such as a card.
using SymbolSet = SetOf<struct SymbolNumber>;

}  // namespace decksat
