#pragma once

#include "formats/decks/reading.hpp"
#include "formats/document.hpp"

// Choosing among the readings of a table. The plain reading has a card in each row. If that is far
// from a deck, the first other separator or arrangement that is near one takes its place. If no
// reading gives anything like a list of cards, these throw a Fault that says how the table was
// read.
namespace decksat::formats {

Reading read_lines(std::vector<Line> lines, const ReadSettings& settings);
Reading read_rows(Rows rows, const ReadSettings& settings);
// The one sheet that holds a deck.
Reading read_sheets(std::vector<Sheet> sheets, const ReadSettings& settings);

}  // namespace decksat::formats
