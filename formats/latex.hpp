#pragma once

#include "formats/reading.hpp"

// A deck as a LaTeX table: a row for each card, after its number.
namespace decksat::formats {

std::string write_latex_table(const NamedDeck& named);

bool holds_latex_table(std::span<const Line> lines);
Reading read_latex_table(std::span<const Line> lines, const ReadSettings& settings);

}  // namespace decksat::formats
