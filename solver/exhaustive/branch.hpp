#pragma once

#include <optional>

#include "solver/exhaustive/position.hpp"
#include "solver/meter.hpp"

namespace decksat::exhaustive {

// A cube with more next cards is past the search's limit.
inline constexpr std::size_t most_next_cards = 200'000;

// Every deck that has the cube has, up to twins, one of these cards.
struct Branch {
  int symbol = 0;
  // Fewer symbols than `symbol` lacks cards, so one of those cards has none of them.
  SymbolSet spared;
  std::vector<SymbolSet> cards;
};

// It fills the stars of the anchor one after another, the largest first, so that the same cards in
// another order meet as isomorphs. Requires a cube that lacks a card.
std::optional<Branch> choose_branch(const Position& position, const Meter& meter);

}  // namespace decksat::exhaustive
