#pragma once

#include <optional>

#include "instances/deck.hpp"
#include "support/stop.hpp"

namespace decksat {

// As api::fill describes it. Not yet checked. Throws Error, naming the cause, if the filling is no
// deck or fits no groups of the cards. May throw Stopped.
Deck fill_cards(const Deck& cards, const std::optional<Deck>& filling, const Stop& stop);

}  // namespace decksat
