#pragma once

#include "formats/reading.hpp"

namespace decksat::formats {

// Files with a card on each line, or a row of a matrix. It finds the separator, unless the format
// names one.
Reading read_lines(std::vector<Line> lines, const ReadSettings& settings);

}  // namespace decksat::formats
