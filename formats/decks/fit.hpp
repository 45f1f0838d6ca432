#pragma once

#include "formats/decks/reading.hpp"

namespace decksat::formats {

// How near the first few hundred rows come to the axioms. It only chooses between readings; the
// verdict is the checker's.
struct Fit {
  // Repeats on a card, and pairs of cards that do not share exactly one symbol.
  int defects = 0;
  // Shares: of the rows that have the usual size, and of the cells that are in another row too.
  double even = 0;
  double recurring = 0;
  // From 0 to 1, which a deck alone reaches.
  double score = 0;
};

Fit fit_of(std::span<const Row> rows, std::optional<std::size_t> without_column = {});

}  // namespace decksat::formats
