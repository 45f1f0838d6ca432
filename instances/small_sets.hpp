#pragma once

#include "support/bits.hpp"

namespace decksat {

// Cards by their places in a deck, such as the star of a symbol.
using CardSet = SetOf<struct CardPlace>;
// Symbols by their numbers, such as a card.
using SymbolSet = SetOf<struct SymbolNumber>;
// The same in a word of a chosen width. Inner loops take 64 bits where those are enough.
template <typename Word>
using SymbolsIn = SetOf<SymbolNumber, Word>;

}  // namespace decksat
