#pragma once

#include <cstdint>
#include <vector>

#include "decoder/format1/partial_deck.hpp"

namespace decksat::format1 {

struct BranchChoice {
  Branch branch;
  // The cards that were listed to choose it.
  std::int64_t cards_listed = 0;
};

// A branch that covers every deck, with few cards. It finishes the star of `last_symbol` first, so
// that the same cards in another order meet as isomorphs. Requires a deck that is not complete.
BranchChoice choose_branch(const PartialDeck& deck, int last_symbol);

}  // namespace decksat::format1
