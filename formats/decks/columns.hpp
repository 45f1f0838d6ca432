#pragma once

#include <unordered_map>

#include "formats/decks/reading.hpp"

// The columns of a grid that hold no symbols: labels, numbering and notes.
namespace decksat::formats {

// By the text of a cell: how often the grid has it.
using CellCounts = std::unordered_map<std::string_view, int>;

// Cells side by side that count from the start: "0 1 2", "Bild 1, Bild 2" or "A B C".
struct Counting {
  std::size_t first = 0;
  std::size_t size = 0;
};
// The longest such run. Its size is 0 if there is none of two cells.
Counting counting_in(std::span<const std::string> cells);

// `cards` are some rows of the grid that are likely to be cards, and `heading` is empty or names
// their columns. Gives the places of the other columns, in order.
std::vector<std::size_t> other_columns(Rows cards, std::span<const std::string> heading,
                                       bool has_labels, const ReadSettings& settings);

}  // namespace decksat::formats
