#pragma once

#include <array>

#include "formats/text/grid.hpp"
#include "instances/named_deck.hpp"

// Cutting lines into cells, and the quoting that keeps a name in one cell.
namespace decksat::formats {

struct Separator {
  // A space stands for any run of white space.
  std::string_view text;
  std::string_view name;
};

// The likelier first. Those after the space are part of many names.
inline constexpr std::array<Separator, 12> separators{{{"\n", "line breaks"},
                                                       {"\t", "tabs"},
                                                       {";", "semicolons"},
                                                       {",", "commas"},
                                                       {"|", "bars"},
                                                       {" ", "spaces"},
                                                       {"、", "ideographic commas"},
                                                       {"，", "full-width commas"},
                                                       {"\u3000", "full-width spaces"},
                                                       {"  ", "runs of spaces"},
                                                       {" - ", "dashes"},
                                                       {"/", "slashes"}}};

// Those that stand between two cells on most lines, and the space.
std::vector<Separator> separators_in(std::span<const Line> lines);

// Cells are trimmed and unquoted. Empty ones are kept, but not empty rows.
Rows split_rows(std::span<const Line> lines, std::string_view separator);

// As split_rows reads it back. Beside commas, a name that a spreadsheet would run as a formula
// gets an apostrophe in front.
std::string write_cell(const SymbolName& name, char separator);

}  // namespace decksat::formats
