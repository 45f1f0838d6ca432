#pragma once

#include <optional>
#include <string>
#include <vector>

#include "instances/deck.hpp"
#include "support/stop.hpp"

namespace decksat {

// With both symbols, one replaces the other.
struct Edit {
  int card = 0;
  std::optional<Symbol> removed;
  std::optional<Symbol> added;
};

struct Repair {
  // Empty if no repair was found. Symbols past those of the broken cards are new.
  std::vector<Edit> edits;
  // The cards after the edits, with each other symbol in its place. Some symbols may be unused.
  Deck mended;
  // With edits: no fewer will do. Without: no deck has this order and number of cards.
  bool proved = false;
  // Why there is no such deck, if that is proved.
  std::string obstacle;
};

// The fewest edits that make the cards a deck, with as many cards and of their most common size.
// When `stop` fires it returns the best so far. Requires cards that are not a deck.
Repair repair_deck(const Deck& broken, const Stop& stop);

}  // namespace decksat
