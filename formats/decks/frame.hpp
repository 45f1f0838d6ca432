#pragma once

#include "formats/decks/reading.hpp"

namespace decksat::formats {

enum class Labels { unknown, none, first_column };

// Whether a heading such as "Card" or "No." stands over the cards' labels.
bool heads_labels(std::string_view cell);

// Takes rows as cards, less their frame: titles, a heading, a line of sizes, a closing note, and
// columns of labels or notes. A row that may be a faulty card stays, so that no fault is hidden.
Reading without_frame(Rows rows, const ReadSettings& settings, Labels labels);

}  // namespace decksat::formats
