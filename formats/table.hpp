#pragma once

#include "formats/reading.hpp"

namespace decksat::formats {

enum class Labels { unknown, none, first_column };

// Takes rows of cells as cards, and leaves out what is not one: titles, a heading, a line of sizes
// and a column of labels. A row that may be a faulty card stays, so that no fault is hidden.
Reading read_table(std::vector<Row> rows, const ReadSettings& settings, Labels labels);

}  // namespace decksat::formats
