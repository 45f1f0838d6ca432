#pragma once

#include <algorithm>
#include <numeric>
#include <string>
#include <vector>

#include "formats/decks/deck_reader.hpp"
#include "support/random.hpp"
#include "tests/harness/harness.hpp"

namespace decksat::testing::files {

using Names = std::vector<std::vector<std::string>>;

inline std::string sample_path(const std::string& name) {
  return shell_word(data_path("decks/" + name));
}

inline std::string sample_text(const std::string& name) {
  return contents(data_path("decks/" + name));
}

inline DeckFile read_text(const std::string& text, const ReadSettings& settings = {}) {
  return read_deck(text, "deck", settings);
}

inline Deck sample_deck(const std::string& name) {
  return read_text(sample_text(name)).named.deck;
}

// Each card's names, sorted.
inline Names names_on_cards(const NamedDeck& named) {
  Names cards;
  for (const Card& card : named.deck) {
    std::vector<std::string>& names = cards.emplace_back();
    for (const Symbol symbol : card) names.push_back(named.names[index(symbol)].text);
    std::ranges::sort(names);
  }
  return cards;
}

// What the usual generator gives: a paired deck only if `modulus` is prime.
inline Deck modular_deck(int modulus) {
  const int grid = modulus * modulus;
  Deck deck(grid + modulus + 1);
  for (int x = 0; x < modulus; ++x) {
    for (int y = 0; y < modulus; ++y) {
      for (int slope = 0; slope < modulus; ++slope) {
        deck[(slope * modulus) + ((y + (slope * x)) % modulus)].push_back(
            Symbol{(x * modulus) + y});
      }
      deck[grid + x].push_back(Symbol{(x * modulus) + y});
    }
  }
  for (int card = 0; card < grid + modulus; ++card)
    deck[card].push_back(Symbol{grid + (card / modulus)});
  for (int slope = 0; slope <= modulus; ++slope) deck.back().push_back(Symbol{grid + slope});
  return deck;
}

// One symbol for each pair of cards.
inline Deck pairs_deck(int order) {
  std::vector<std::vector<int>> pairs;
  for (int second = 0; second <= order; ++second) {
    for (int first = 0; first < second; ++first) pairs.push_back({first, second});
  }
  return deck_from_stars(order + 1, pairs);
}

inline Deck scrambled(Deck deck, Random& random) {
  std::vector<int> images(symbol_count(deck));
  std::iota(images.begin(), images.end(), 0);
  random.shuffle(images);
  random.shuffle(deck);
  for (Card& card : deck) {
    for (Symbol& symbol : card) symbol = Symbol{images[index(symbol)]};
    random.shuffle(card);
  }
  return deck;
}

inline int shared_symbols(const Card& left, const Card& right) {
  int shared = 0;
  for (const Symbol symbol : left) shared += static_cast<int>(std::ranges::count(right, symbol));
  return shared;
}

}  // namespace decksat::testing::files
