#pragma once

#include <optional>

#include "instances/deck.hpp"
#include "support/stop.hpp"

namespace decksat {

// Completes cards of which some share no symbol: each group of those gets the symbols of `filling`,
// or else a new symbol for each pair. The deck is not yet checked. Throws Error, naming the cause,
// if the filling is no deck or fits no groups of the cards. May throw Stopped.
Deck fill_cards(const Deck& cards, const std::optional<Deck>& filling, const Stop& stop);

}  // namespace decksat
