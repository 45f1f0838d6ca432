#pragma once

#include "formats/decks/reading.hpp"

namespace decksat::formats {

// The cells of a grid, regrouped so that each card would be a row. No cell that may be a symbol is
// lost on the way: what seems to be a title becomes a row too.
struct Arrangement {
  Grid grid;
  // How the file is then taken, for a remark.
  std::string_view meaning;
};

// The ways, other than a card in each row, in which this grid might hold cards.
std::vector<Arrangement> other_arrangements(const Grid& grid);

}  // namespace decksat::formats
