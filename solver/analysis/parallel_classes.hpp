#pragma once

#include <optional>
#include <vector>

#include "instances/deck.hpp"
#include "support/stop.hpp"

// A parallel class is a set of symbols whose stars partition the cards. Both searches are
// CaDiCaL's.
namespace decksat {

// Whether the symbols of a valid deck fall into parallel classes. Nothing if the formula is too
// large, or `conflicts` run out, or `stop` fires.
std::optional<bool> is_resolvable(const Deck& deck, std::int64_t conflicts, const Stop& stop);

// One of symbols with this multiplicity; empty if there is none. May throw Stopped.
std::vector<Symbol> parallel_class(const Deck& deck, int multiplicity, const Stop& stop);

}  // namespace decksat
