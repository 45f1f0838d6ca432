#pragma once

#include "formats/decks/reading.hpp"

// Incidence matrices. Each reader gives nothing if the input is not one.
namespace decksat::formats {

// Takes a first line "# symbols: owl fox key", as decksat writes it above a matrix of bits.
std::vector<std::string> take_column_names(std::vector<Line>& lines);

// Rows of 0 and 1, which may be far too many to cut into cells.
std::optional<Reading> read_bit_matrix(std::span<const Line> lines,
                                       const std::vector<std::string>& column_names,
                                       const ReadSettings& settings);

// Cells of two kinds, such as x and nothing, perhaps with a heading of names and a column of
// labels.
std::optional<Reading> read_mark_matrix(const Grid& grid, const ReadSettings& settings);

}  // namespace decksat::formats
