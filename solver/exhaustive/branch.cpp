#include "solver/exhaustive/branch.hpp"

#include "solver/exhaustive/next_cards.hpp"

namespace decksat::exhaustive {
namespace {

// A listed card has one symbol of each other card. So sparing the most used symbols of one card,
// each with its twins, is the surest way to be rid of many.
SymbolSet best_to_spare(const Position& position, const Branch& branch, const Twins& twins) {
  std::array<int, SymbolSet::capacity> uses{};
  std::array<int, SymbolSet::capacity> cost{};
  SymbolSet used;
  for (const SymbolSet card : branch.cards) {
    used |= card;
    for (const int symbol : card) ++uses[symbol];
  }
  for (const int symbol : used) cost[symbol] = 1 + twins.greater[symbol].size();
  SymbolSet best;
  int most_saved = 0;
  for (const SymbolSet card : position.cards()) {
    if (card.has(branch.symbol)) continue;
    SymbolSet spared;
    int saved = 0;
    for (int allowed = position.lacking(branch.symbol) - 1; allowed > 0;) {
      int pick = -1;
      for (const int symbol : (card & used) - spared) {
        if (cost[symbol] <= allowed &&
            (pick < 0 || uses[symbol] * cost[pick] > uses[pick] * cost[symbol])) {
          pick = symbol;
        }
      }
      if (pick < 0) break;
      spared |= SymbolSet::only(pick) | twins.greater[pick];
      saved += uses[pick];
      allowed -= cost[pick];
    }
    if (saved > most_saved) best = spared;
    most_saved = std::max(most_saved, saved);
  }
  return best;
}

}  // namespace

std::optional<Branch> choose_branch(const Position& position, const Meter& meter) {
  Branch branch;
  while (position.lacking(branch.symbol) == 0) ++branch.symbol;
  const Twins twins(position, branch.symbol);
  if (!list_next_cards(position, branch.symbol, twins, most_next_cards, branch.cards, meter))
    return std::nullopt;
  branch.spared = best_to_spare(position, branch, twins);
  std::erase_if(branch.cards, [&](SymbolSet card) { return !(card & branch.spared).empty(); });
  return branch;
}

}  // namespace decksat::exhaustive
