#pragma once

#include "solver/search/partial_deck.hpp"

namespace decksat::search {

// Colours that an isomorphism keeps. Different things may share one by chance, which costs only
// time.
struct Colouring {
  using Colours = std::array<std::uint16_t, SymbolSet::capacity>;

  // Those past the last card are 0.
  alignas(64) Colours of_cards;
  alignas(64) Colours of_symbols;
  // By card: how many cards have a smaller colour.
  alignas(64) Colours ranks;
  // Of cards with one colour. If there is none, the ranks are a canonical order.
  int tied_pairs = 0;
};

// Colour refinement: mixes into each colour those of its neighbours, until that breaks no more
// ties. Returns the number of rounds.
int refine(const PartialDeck& deck, Colouring& colours);

}  // namespace decksat::search
