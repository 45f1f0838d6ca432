#pragma once

#include "formats/decks/reading.hpp"

namespace decksat::formats {

// Takes each row as a card, but for titles, headings and notes, and without the columns of labels.
Reading without_margins(Grid grid, const ReadSettings& settings);

}  // namespace decksat::formats
