#pragma once

#include <optional>

#include "instances/deck.hpp"
#include "support/stop.hpp"

namespace decksat {

struct Completion {
  // New cards, of the same symbols, with which the cards are a deck. Nothing if none were found.
  std::optional<Deck> added;
  // With cards: no more can be added. Without: no added cards make a deck.
  bool proved = false;
};

// As many cards as can be added. When `stop` fires it returns the best so far. Requires playable
// cards: a deck, but that a symbol may be on one card only.
Completion complete_deck(const Deck& cards, const Stop& stop);

}  // namespace decksat
