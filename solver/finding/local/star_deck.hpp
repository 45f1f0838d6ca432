#pragma once

#include <cstdint>
#include <vector>

#include "instances/deck.hpp"
#include "support/random.hpp"

namespace decksat::finding {

// A deck held as its stars. Any two cards share exactly one symbol, though a symbol may be on just
// one card.
struct StarDeck {
  using Star = std::uint64_t;
  static constexpr int most_cards = 64;

  int order = 0;
  int cards = 0;
  // By symbol: a bit for each card that carries it.
  std::vector<Star> stars;

  Cell cell() const { return {order, cards, static_cast<int>(stars.size())}; }
};

// Requires at most StarDeck::most_cards cards.
StarDeck to_star_deck(const Deck& deck);
Deck to_deck(const StarDeck& partial);

// The last card takes the place of the dropped one.
void drop_card(StarDeck& deck, int card);

// Adds a random card, with new symbols where it needs them. False if there is none, or if a bounded
// search finds none. Takes from `steps`.
bool add_random_card(StarDeck& deck, Random& random, std::int64_t& steps);

}  // namespace decksat::finding
