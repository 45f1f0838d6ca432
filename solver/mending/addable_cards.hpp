#pragma once

#include <cstddef>

#include "instances/deck.hpp"
#include "support/stop.hpp"

namespace decksat {

// The cards of existing symbols that share exactly one symbol with each of the given ones, sorted;
// no more than `most`. Requires playable cards. May throw Stopped.
Deck list_addable_cards(const Deck& cards, std::size_t most, const Stop& stop);

}  // namespace decksat
