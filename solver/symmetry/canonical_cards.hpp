#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <utility>

#include "instances/small_sets.hpp"

namespace decksat {

struct CanonicalCards {
  // A 128-bit hash of the cards in that order. Isomorphic partial decks nearly always
  // share it; when they do not, both are searched, which only costs time.
  std::pair<std::uint64_t, std::uint64_t> key;
  // The place of each card in the canonical order.
  std::array<std::uint8_t, CardSet::capacity> places;
  // About how many microseconds it took.
  int ticks;
};

// Built for millions of small partial decks: colour refinement settles nearly all, and nauty the
// rest. Both lists are by symbol; only symbols of one kind may be exchanged.
CanonicalCards canonical_cards(int cards, std::span<const CardSet> stars,
                               std::span<const int> kinds);

// A colour for each card, which an isomorphism keeps.
struct CardColours {
  std::array<std::uint64_t, CardSet::capacity> of;
  // No two are equal, so there is no automorphism.
  bool is_discrete = false;
};
CardColours colour_cards(int cards, std::span<const CardSet> stars, std::span<const int> kinds);

// As above, but isomorphic partial decks always share the key.
struct ExactCards : CanonicalCards {
  std::int64_t automorphisms = 1;
};
ExactCards exact_cards(int cards, std::span<const CardSet> stars, std::span<const int> kinds,
                       const CardColours& colours);

}  // namespace decksat
