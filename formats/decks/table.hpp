#pragma once

#include "formats/decks/frame.hpp"
#include "formats/document.hpp"

// Finding the cards in a table. The plain reading has a card in each row; another separator or
// shape takes its place only if that comes much nearer to a deck. If no reading gives anything like
// a list of cards, these throw a Fault that says how the table was read.
namespace decksat::formats {

Reading read_lines(std::vector<Line> lines, const ReadSettings& settings);
Reading read_rows(const Rows& rows, const ReadSettings& settings, Labels labels = Labels::unknown);
// The sheet that comes nearest to a deck.
Reading read_sheets(const std::vector<Sheet>& sheets, const ReadSettings& settings);

}  // namespace decksat::formats
