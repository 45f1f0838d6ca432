#pragma once

#include <vector>

#include "instances/deck.hpp"
#include "support/stop.hpp"

namespace decksat {

struct NautyResult {
  // The group's order is their product: the orbit sizes along a chain of stabilisers.
  std::vector<int> indices;
  std::vector<CardPermutation> generators;
  // The vertices in canonical order, if that was asked for. Cards come first; symbol s is the
  // vertex (number of cards + s).
  std::vector<int> order;
};

// nauty on a whole deck; its header stays inside. May throw Stopped.
NautyResult run_nauty(const Deck& deck, bool wants_canonical_order, const Stop& stop);

}  // namespace decksat
