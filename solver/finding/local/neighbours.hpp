#pragma once

#include <cstdint>
#include <functional>
#include <vector>

#include "instances/deck.hpp"
#include "support/stop.hpp"

namespace decksat {

// Walks from the decks `starts` by dropping, adding and exchanging cards, and visits valid decks of
// the same orders, each cell and profile at most three times. A unit of `work` is about a
// millisecond, but the result depends on the arguments alone. Decks of more than 64 cards are
// neither used nor reached.
void explore_neighbours(const std::vector<Deck>& starts, std::int64_t work, std::uint64_t seed,
                        const Stop& stop, const std::function<void(const Deck&)>& visit);

}  // namespace decksat
