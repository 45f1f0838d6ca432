#pragma once

#include "solver/search/refinement.hpp"

namespace decksat::search {

// Small figures tell apart the cards of a regular deck, where refinement is blind. Each function
// mixes into the colours the figures that a card or symbol is in, and returns its nanoseconds.
class Figures {
 public:
  explicit Figures(const PartialDeck& deck);

  // A card, a star without it, and the colours of the symbols that join them.
  std::int64_t mix_fans_into(Colouring& colours) const;
  // Pasch configurations, which see something even in a Steiner system or a Latin square.
  std::int64_t mix_quadrilaterals_into(Colouring& colours) const;

 private:
  template <typename Cards>
  std::int64_t mix_quadrilaterals(Colouring& colours) const;

  const PartialDeck& deck_;
  // The symbols on three cards or more.
  SymbolSet large_;
  // By two cards: their symbol.
  std::array<std::array<std::uint8_t, CardSet::capacity>, CardSet::capacity> joins_;
};

}  // namespace decksat::search
