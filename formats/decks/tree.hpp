#pragma once

#include "formats/decks/reading.hpp"
#include "formats/text/nested_lists.hpp"

namespace decksat::formats {

// Finds the cards in nested lists.
Reading read_tree(const Node& root, const ReadSettings& settings);

}  // namespace decksat::formats
