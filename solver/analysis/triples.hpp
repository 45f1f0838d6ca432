#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "instances/deck.hpp"

namespace decksat {

// Three cards with a common symbol.
struct Triple {
  std::array<int, 3> cards{};
  Symbol symbol{};
};

struct Triples {
  // Of all, listed or not. Cards that share two symbols, as no deck's do, count once for each.
  std::int64_t count = 0;
  // By symbol, then by cards.
  std::vector<Triple> listed;
};

// `chosen` are distinct positions in the deck, ascending.
Triples find_triples(const Deck& deck, const std::vector<int>& chosen, std::size_t most_listed);

}  // namespace decksat
