#pragma once

#include "formats/decks/reading.hpp"

// A deck as a LaTeX table: a row for each card, after its number.
namespace decksat::formats {

// So that it fits an article's page without any package, a wide card takes several rows, and a
// long deck several tables.
std::string write_latex_table(const NamedDeck& named);

// Nothing if the text has no tabular, array or longtable.
std::optional<Reading> read_latex_table(std::string_view text, const ReadSettings& settings);

}  // namespace decksat::formats
