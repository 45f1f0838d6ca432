#pragma once

#include <array>
#include <cstdint>
#include <utility>

#include "decoder/format1/partial_deck.hpp"

namespace decksat {

struct CanonicalPrefix {
  // A 128-bit hash of the cards in that order. Isomorphic partial decks of a frame nearly always
  // share it; when they do not, both are searched, which only costs time.
  std::pair<std::uint64_t, std::uint64_t> key;
  // The place of each card in the canonical order.
  std::array<std::uint8_t, CardSet::capacity> places;
  // About how many microseconds it took.
  int ticks;
};

// Built for millions of small partial decks: colour refinement settles nearly all, and nauty the
// rest.
CanonicalPrefix canonical_prefix(const PartialDeck& deck);

}  // namespace decksat
