#pragma once

#include "formats/reading.hpp"

// Cutting lines into cells, and the quoting that keeps a name in one cell.
namespace decksat::formats {

// A space as `separator` stands for any run of white space. Cells are trimmed and unquoted, and
// empty ones are kept.
std::vector<Row> split_rows(std::span<const Line> lines, char separator);

// Drops empty cells, and then empty rows.
void drop_empty(std::vector<Row>& rows);

// As split_rows reads it back. Beside commas, a name that a spreadsheet would run as a formula
// gets an apostrophe in front.
std::string write_cell(const SymbolName& name, char separator);

}  // namespace decksat::formats
