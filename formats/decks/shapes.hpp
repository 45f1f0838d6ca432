#pragma once

#include "formats/decks/reading.hpp"

namespace decksat::formats {

// The rows of a table, regrouped so that each would be a card.
struct Shape {
  Rows rows;
  // How the table is then taken, for a remark.
  std::string_view meaning;
};

// The ways, other than a card in each row, in which this table might hold cards.
std::vector<Shape> other_shapes(const Rows& rows);

}  // namespace decksat::formats
