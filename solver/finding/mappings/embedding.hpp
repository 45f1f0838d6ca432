#pragma once

#include <optional>

#include "instances/deck.hpp"
#include "support/stop.hpp"

namespace decksat {

// The deck, with its cards reordered and its symbols renumbered so that card i carries the symbols
// of given[i]. Nothing if a bounded search finds no way. May throw Stopped.
std::optional<Deck> starting_with(const Deck& deck, const Deck& given, const Stop& stop);

}  // namespace decksat
