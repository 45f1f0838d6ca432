#pragma once

#include "formats/decks/reading.hpp"

namespace decksat::formats {

// Finds what write_listing wrote among the other output of a command. Nothing if it is not there.
std::optional<Reading> read_listing(std::span<const Line> lines);

}  // namespace decksat::formats
