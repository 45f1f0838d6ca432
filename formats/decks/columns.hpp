#pragma once

#include <set>

#include "formats/decks/reading.hpp"

// The columns of a grid that hold no symbols: labels, numbering and notes.
namespace decksat::formats {

// Cells side by side that count from the start: "0 1 2", "Bild 1, Bild 2" or "A B C".
struct Counting {
  std::size_t first = 0;
  std::size_t size = 0;
};
// The longest such run. Its size is 0 if there is none of two cells.
Counting counting_in(std::span<const std::string> cells);

struct OtherColumns {
  std::set<std::size_t> places;
  // Those of them that most rows leave empty.
  std::set<std::size_t> sparse;
};

// `cards` are some rows of the grid that are likely to be cards, and `heading` is empty or names
// their columns. With `has_labels`, the first column is known to hold labels.
OtherColumns other_columns(Rows cards, std::span<const std::string> heading, bool has_labels,
                           const ReadSettings& settings);

// No symbol is on every card. So a word that nearly each row has once joins a symbol to another or
// to a label, as in "owl, fox and key" or "Card 1: owl", and the rows are not cut into symbols.
std::optional<Fault> joining_word(std::span<const Row> rows, const OtherColumns& others);

}  // namespace decksat::formats
