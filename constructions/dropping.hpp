#pragma once

#include <optional>
#include <vector>

#include "instances/deck.hpp"

namespace decksat {

// The cards that carry none of `symbols`, renumbered. They are a deck unless a symbol is left on
// just one of them.
Deck without_stars(Deck deck, const std::vector<Symbol>& symbols);

// Drops cards, the last first, until `cards` are left, keeping each symbol on at least
// `least_multiplicity` cards. Nothing if this greedy choice gets stuck.
std::optional<Deck> thinned(Deck deck, int cards, int least_multiplicity = 2);

}  // namespace decksat
