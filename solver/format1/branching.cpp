#include "solver/format1/branching.hpp"

#include <algorithm>
#include <limits>

namespace decksat::format1 {
namespace {

// Listing more costs more than a better choice saves.
constexpr int most_cards_compared = 300;
constexpr int most_cards_of_a_star = 20'000;

// By symbol: how many of the listed cards have it.
using Tally = std::array<int, SymbolSet::capacity>;

struct CostedBranch {
  Branch branch;
  int cards = std::numeric_limits<int>::max();
};

// Each card without `symbol` offers some partners, of which all but lacking - 1 must be tried.
CostedBranch cheapest_partners(const PartialDeck& deck, int symbol, const Tally& tally,
                               const Tally& twins) {
  CostedBranch best{{symbol}, tally[symbol]};
  for (const int card : CardSet::first(static_cast<int>(deck.cards().size())) - deck.star(symbol)) {
    SymbolSet offered = deck.cards()[card] & deck.company(symbol);
    int wanted = offered.size() - deck.lacking(symbol) + 1;
    CostedBranch option{{symbol}, 0};
    while (wanted > 0 && option.cards < best.cards) {
      int partner = -1;
      for (const int other : offered) {
        if (twins[other] == 0) continue;
        if (partner < 0 || tally[other] * std::min(twins[partner], wanted) <
                               tally[partner] * std::min(twins[other], wanted)) {
          partner = other;
        }
      }
      offered -= SymbolSet::only(partner);
      option.branch.partners |= SymbolSet::only(partner);
      option.cards += tally[partner];
      wanted -= twins[partner];
    }
    if (!option.branch.partners.empty() && option.cards < best.cards) best = option;
  }
  return best;
}

void count_card(SymbolSet card, Tally& tally) {
  for (const int symbol : card) ++tally[symbol];
}

// Every card that can be added, unless there are too many.
bool list_all_cards(const PartialDeck& deck, SymbolSet leaders, std::vector<SymbolSet>& cards) {
  for (const int symbol : deck.cards().front() & leaders) {
    deck.for_each_next_card({symbol}, [&](SymbolSet card) {
      cards.push_back(card);
      return cards.size() < most_cards_compared;
    });
    if (cards.size() == most_cards_compared) return false;
  }
  return true;
}

Branch cheapest_branch(const PartialDeck& deck, SymbolSet leaders,
                       const std::vector<SymbolSet>& cards, const Tally& twins) {
  CostedBranch best;
  for (const int symbol : leaders) {
    if (deck.lacking(symbol) <= 0) continue;
    Tally tally{};
    for (const SymbolSet card : cards) {
      if (card.has(symbol)) count_card(card, tally);
    }
    const CostedBranch option = cheapest_partners(deck, symbol, tally, twins);
    if (option.cards < best.cards) best = option;
    if (best.cards == 0) break;
  }
  return best.branch;
}

int fullest_star(const PartialDeck& deck, SymbolSet leaders) {
  int best = -1;
  for (const int symbol : leaders) {
    if (deck.lacking(symbol) <= 0) continue;
    if (best < 0 || deck.star(symbol).size() > deck.star(best).size()) best = symbol;
  }
  return best;
}

}  // namespace

BranchChoice choose_branch(const PartialDeck& deck, int last_symbol) {
  const SymbolSet leaders = deck.leaders();
  Tally twins{};
  for (const int leader : leaders)
    twins[leader] = deck.star(leader).size() > 1 ? 1 : deck.twins(leader).size();
  BranchChoice choice;
  int symbol = 0;
  if (last_symbol >= 0 && deck.lacking(last_symbol) > 0) {
    symbol = deck.twins(last_symbol).least();
  } else {
    std::vector<SymbolSet> cards;
    const bool are_few = list_all_cards(deck, leaders, cards);
    choice.cards_listed = std::ssize(cards);
    if (are_few) return {cheapest_branch(deck, leaders, cards, twins), choice.cards_listed};
    symbol = fullest_star(deck, leaders);
  }
  Tally tally{};
  deck.for_each_next_card({symbol}, [&](SymbolSet card) {
    count_card(card, tally);
    return ++choice.cards_listed < most_cards_of_a_star;
  });
  choice.branch = cheapest_partners(deck, symbol, tally, twins).branch;
  return choice;
}

}  // namespace decksat::format1
