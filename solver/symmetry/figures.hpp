#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "instances/small_sets.hpp"

namespace decksat {

// Small figures tell apart the cards of a regular deck, where refinement is blind. Each function
// mixes into a card's colour the figures that it is near.
class Figures {
 public:
  // Requires that any two cards share one symbol. Both lists are by symbol, and must outlive it.
  Figures(std::span<const CardSet> stars, std::span<const int> kinds);

  // A card, a star without it, and the multiplicities of the symbols that join them.
  void add_fans(std::span<std::uint64_t> colours) const;
  // Pasch configurations, which see something even in a Steiner system.
  void add_quadrilaterals(std::span<std::uint64_t> colours) const;

 private:
  std::uint64_t quadrilaterals_on(CardSet one, CardSet other) const;

  std::span<const CardSet> stars_;
  std::span<const int> kinds_;
  // The symbols on three cards or more.
  SymbolSet large_;
  // By two cards: their symbol.
  std::array<std::array<std::uint8_t, CardSet::capacity>, CardSet::capacity> joins_;
};

}  // namespace decksat
