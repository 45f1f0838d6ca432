#pragma once

#include "instances/deck.hpp"
#include "support/stop.hpp"

namespace decksat {

// `model` with its cards and symbols permuted to agree with `target` as far as a short search
// finds. Symbols past the target's are new. Requires as many cards in both. When `stop` fires it
// returns the best so far.
Deck closest_copy(const Deck& model, const Deck& target, const Stop& stop);

}  // namespace decksat
