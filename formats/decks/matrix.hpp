#pragma once

#include "formats/decks/reading.hpp"

// Incidence matrices. Each reader gives nothing if the input is not one.
namespace decksat::formats {

// A comment that starts so names the columns of a matrix of bits.
inline constexpr std::string_view column_names_mark = "# symbols:";

// Rows of 0 and 1, which may be far too many to cut into cells.
std::optional<Reading> read_bit_matrix(std::span<const Line> lines,
                                       const std::vector<std::string>& column_names,
                                       const ReadSettings& settings);

// Cells such as 1, x or nothing, perhaps with a heading of names and a column of labels.
std::optional<Reading> read_mark_matrix(std::span<const Row> rows, const ReadSettings& settings);

}  // namespace decksat::formats
