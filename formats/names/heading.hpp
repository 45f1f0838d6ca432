#pragma once

#include "formats/text/grid.hpp"

// A list of names has no structure that a heading would break. So a line is dropped only if it says
// that it is a heading, and a first line that merely stands out is refused.
namespace decksat::formats {

// Whether the first row has a cell such as "Name", or names languages. Requires two rows.
bool names_its_columns(std::span<const Row> rows);

// These add a remark for each line. The first drops `count` rows, the second those such as
// "Animals:", and the third what the list shows to be titles. It throws a Fault if in doubt.
void drop_heading(Rows& rows, std::size_t count, std::vector<std::string>& remarks);
void drop_lines_with_colon(Rows& rows, std::vector<std::string>& remarks);
void drop_shown_heading(Rows& rows, std::vector<std::string>& remarks);

}  // namespace decksat::formats
