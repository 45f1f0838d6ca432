#pragma once

#include "formats/text/grid.hpp"

// A list of names has no structure that a heading would break, so a heading shows only by standing
// out from the rows below it.
namespace decksat::formats {

// The number of rows at the top that are titles or a heading. Throws a Fault if the next row
// stands out too, but so little that it may be a name.
std::size_t count_heading_rows(std::span<const Row> rows);

// Whether the first row clearly stands out.
bool starts_with_heading(std::span<const Row> rows);

// Whether it is written as "Animals:" is.
bool introduces_names(const Row& row);

}  // namespace decksat::formats
