#include "constructions/dropping.hpp"

#include <algorithm>

namespace decksat {

Deck without_stars(Deck deck, const std::vector<Symbol>& symbols) {
  std::vector<bool> lost(symbol_count(deck));
  for (const Symbol symbol : symbols) lost[index(symbol)] = true;
  std::erase_if(deck, [&](const Card& card) {
    return std::ranges::any_of(card, [&](Symbol symbol) -> bool { return lost[index(symbol)]; });
  });
  return renumbered(std::move(deck));
}

std::optional<Deck> thinned(Deck deck, int cards, int least_multiplicity) {
  std::vector<int> carriers = multiplicities(deck);
  const auto is_spare = [&](Symbol symbol) { return carriers[index(symbol)] > least_multiplicity; };
  for (auto card = std::ssize(deck) - 1; card >= 0 && std::ssize(deck) > cards; --card) {
    if (!std::ranges::all_of(deck[card], is_spare)) continue;
    for (const Symbol symbol : deck[card]) --carriers[index(symbol)];
    deck.erase(deck.begin() + card);
  }
  if (std::ssize(deck) != cards) return std::nullopt;
  return deck;
}

}  // namespace decksat
