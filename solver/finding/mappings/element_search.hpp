#pragma once

#include <optional>

#include "instances/deck.hpp"
#include "support/stop.hpp"

namespace decksat {

// An automorphism of exactly this order, if a fixed number of random ones holds a power that is.
// May throw Stopped.
std::optional<CardPermutation> automorphism_of_order(const Deck& deck, std::int64_t order,
                                                     const Stop& stop);

}  // namespace decksat
