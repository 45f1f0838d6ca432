#pragma once

#include <vector>

#include "support/files.hpp"
#include "verifier/sweep/row.hpp"

namespace decksat::sweep {

// Decks for Settings::offered. A place is a deck file, the folder of a sweep, or a folder of deck
// files. Throws Error if a file holds no deck.
std::vector<Row> read_known_decks(const std::vector<Path>& places);

}  // namespace decksat::sweep
