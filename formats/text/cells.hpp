#pragma once

#include "formats/text/grid.hpp"
#include "instances/named_deck.hpp"

// Cutting lines into cells, and the quoting that keeps a name in one cell.
namespace decksat::formats {

// Cells are trimmed and unquoted. Empty ones are kept, but not empty rows. A space stands for any
// run of spaces and tabs.
Rows split_rows(std::span<const Line> lines, std::string_view separator);

// As split_rows reads it back. Beside commas, a name that a spreadsheet would run as a formula
// gets an apostrophe in front.
std::string write_cell(const SymbolName& name, char separator);

}  // namespace decksat::formats
