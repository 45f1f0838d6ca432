#include "solver/finding/local/star_deck.hpp"

#include <algorithm>
#include <array>
#include <bit>

namespace decksat::finding {
namespace {

using Star = StarDeck::Star;

constexpr Star card_bit(int card) {
  return Star{1} << card;
}

// A card can be added exactly when at most `order` stars partition the cards.
class PartitionSearch {
 public:
  PartitionSearch(const StarDeck& deck, Random& random) : order_(deck.order) {
    // Room for the stars that are left at each depth.
    thread_local std::vector<Star> storage;
    storage.resize(std::max(storage.size(), deck.stars.size() * (order_ + 2)));
    begin_ = end_ = storage.data();
    Star with_lone_symbol = 0;
    for (const Star star : deck.stars) {
      if (std::has_single_bit(star)) {
        if ((with_lone_symbol & star) != 0) continue;
        with_lone_symbol |= star;
      }
      // No deck has a symbol on more than `order` cards.
      if (std::popcount(star) >= order_) continue;
      *end_ = star;
      std::swap(*end_, begin_[random.below(end_ - begin_ + 1)]);
      ++end_;
    }
    // Using up the symbols that are on one card leads back to valid decks.
    if (random.below(2) == 0) {
      std::partition(begin_, end_, [](Star star) { return std::has_single_bit(star); });
    }
  }

  bool run(Star cards) { return cover(cards, begin_, end_); }

  std::vector<Star> chosen;
  std::int64_t stars_seen = 0;

 private:
  static constexpr std::int64_t most_stars_seen = 200'000;

  // The stars from `begin` to `end` lie within `open`.
  bool cover(Star open, const Star* begin, Star* end) {
    if (open == 0) return true;
    const int symbols_left = order_ - static_cast<int>(chosen.size());
    // The cards that are in more than 0, 1 and 2 of the stars.
    std::array<Star, 3> in_more_than{};
    int largest = 0;
    for (const Star* star = begin; star != end; ++star) {
      in_more_than[2] |= in_more_than[1] & *star;
      in_more_than[1] |= in_more_than[0] & *star;
      in_more_than[0] |= *star;
      largest = std::max(largest, std::popcount(*star));
    }
    stars_seen += 4 + (end - begin);
    if (in_more_than[0] != open || largest * symbols_left < std::popcount(open)) return false;
    Star scarce = open & ~in_more_than[1];
    if (scarce == 0) scarce = open & ~in_more_than[2];
    if (scarce == 0) scarce = open;
    const Star card = card_bit(std::countr_zero(scarce));
    for (const Star* star = begin; star != end && stars_seen < most_stars_seen; ++star) {
      if ((*star & card) == 0) continue;
      const Star rest = open & ~*star;
      const int smallest = std::popcount(rest) - (largest * (symbols_left - 2));
      Star* kept = end;
      for (const Star* other = begin; other != end; ++other) {
        *kept = *other;
        kept += static_cast<int>((*other & *star) == 0) &
                static_cast<int>(std::popcount(*other) >= smallest);
      }
      stars_seen += end - begin;
      chosen.push_back(*star);
      if (cover(rest, end, kept)) return true;
      chosen.pop_back();
    }
    return false;
  }

  int order_;
  Star* begin_;
  Star* end_;
};

}  // namespace

StarDeck to_star_deck(const Deck& deck) {
  const Cell cell = cell_of(deck);
  StarDeck partial{cell.order, cell.cards, std::vector<Star>(cell.symbols)};
  for (int card = 0; card < cell.cards; ++card) {
    for (const Symbol symbol : deck[card]) partial.stars[index(symbol)] |= card_bit(card);
  }
  return partial;
}

Deck to_deck(const StarDeck& partial) {
  Deck deck(partial.cards);
  for (int symbol = 0; symbol < std::ssize(partial.stars); ++symbol) {
    for (Star rest = partial.stars[symbol]; rest != 0; rest &= rest - 1) {
      deck[std::countr_zero(rest)].push_back(Symbol{symbol});
    }
  }
  return renumbered(std::move(deck));
}

void drop_card(StarDeck& deck, int card) {
  const int last = --deck.cards;
  for (Star& star : deck.stars) {
    star &= ~card_bit(card);
    star = (star & ~card_bit(last)) | ((star >> last) << card);
  }
  std::erase(deck.stars, 0);
}

bool add_random_card(StarDeck& deck, Random& random, std::int64_t& steps) {
  if (deck.cards == StarDeck::most_cards) return false;
  const Star card = card_bit(deck.cards);
  PartitionSearch search(deck, random);
  const bool found = search.run(card - 1);
  steps -= std::ssize(deck.stars) + (search.stars_seen / 6);
  if (!found) return false;
  for (const Star star : search.chosen) *std::ranges::find(deck.stars, star) |= card;
  deck.stars.insert(deck.stars.end(), deck.order - search.chosen.size(), card);
  ++deck.cards;
  return true;
}

}  // namespace decksat::finding
