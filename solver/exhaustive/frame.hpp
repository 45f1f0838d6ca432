#pragma once

#include <vector>

#include "encoder/deck/recipe.hpp"
#include "instances/deck.hpp"
#include "support/json.hpp"

namespace decksat::exhaustive {

// The multiplicities on one card, from the greatest down.
using Anchor = std::vector<int>;

// The decks of one case: some card has the anchor's multiplicities, and the other symbols keep to
// bounds. Symbols 0 to n - 1 are those of that card.
struct Frame {
  // One search for many profiles: the other symbols may have any multiplicity in the range.
  static Frame anchored(Cell cell, const Anchor& anchor, Range others);
  // For one profile: every symbol has its multiplicity from the start.
  static Frame labelled(Cell cell, const Anchor& anchor, Profile profile);
  // With these bounds, by symbol.
  static Frame bounded(Cell cell, const std::vector<Range>& bounds);

  Cell cell;
  // By symbol.
  std::vector<int> least;
  std::vector<int> most;
  // Equal for two symbols exactly if both bounds are.
  std::vector<int> kinds;
  // Record 4 is a further rule, which the proved checker lacks.
  bool allows_shortage = false;
};

// The same case as the encoder takes it.
AnchorCase case_of(const Frame& frame);

}  // namespace decksat::exhaustive
