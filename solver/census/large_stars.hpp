#pragma once

#include <array>
#include <boost/container/static_vector.hpp>

#include "instances/deck.hpp"
#include "solver/symmetry/canonical_cards.hpp"

namespace decksat::census {

// A deck of few cards in the making, as its stars of three cards or more. Each pair of cards that
// these leave gets a symbol of its own. A card's excess is the sum of size - 2 over its stars.
class LargeStars {
 public:
  static constexpr int most_cards = 16;
  static constexpr int most_stars = most_cards * (most_cards - 1) / 6;
  using Cards = SetOf<struct CardPlace, std::uint32_t>;

  LargeStars(Cell cell, const Profile& profile);

  void push(Cards star) {
    const int size = star.size();
    stars_.push_back(star);
    --wanted_[size];
    for (const int card : star) {
      strangers_[card] -= star;
      lacking_[card] = static_cast<std::int8_t>(lacking_[card] - (size - 2));
      unfinished_ -= lacking_[card] == 0 ? Cards::only(card) : Cards();
    }
  }
  void pop() {
    const Cards star = stars_.back();
    const int size = star.size();
    stars_.pop_back();
    ++wanted_[size];
    unfinished_ |= star;
    for (const int card : star) {
      strangers_[card] |= star - Cards::only(card);
      lacking_[card] = static_cast<std::int8_t>(lacking_[card] + (size - 2));
    }
  }

  int cards() const { return cards_; }
  std::span<const Cards> stars() const { return {stars_.data(), stars_.size()}; }
  // The cards that lack some of their excess.
  Cards unfinished() const { return unfinished_; }
  // Those that may be in a further star with this one.
  Cards partners(int card) const { return strangers_[card] & unfinished_; }
  // Of the stars that are still wanted; 2 if none is.
  int greatest_size() const {
    int size = first_size_;
    while (size > 2 && wanted_[size] == 0) --size;
    return size;
  }
  // How many partners the card has more than it needs.
  int slack(int card, Cards partners, int greatest_size) const {
    return partners.size() - fewest_partners[greatest_size][lacking_[card]];
  }
  // The unfinished card with the least slack; -1 if that is below 0. Requires such a card.
  int tightest() const;

  // Visits each star that can be added with these two cards and some of `others`.
  template <typename Visit>
  void for_each_star(int card, int partner, Cards others, const Visit& visit) const {
    const int most = std::min<int>(first_size_, 2 + std::min(lacking_[card], lacking_[partner]));
    const Cards pair = Cards::only(card) | Cards::only(partner);
    others &= strangers_[partner];
    if (wanted_[3] > 0) {
      for (const int third : others) visit(pair | Cards::only(third));
    }
    for (int size = 4; size <= most; ++size) {
      if (wanted_[size] > 0) grow(pair, others, size, visit);
    }
  }

  // Requires that all cards are finished.
  Deck deck() const;

 private:
  // By the greatest size of a star, and the excess that a card lacks.
  static constexpr auto fewest_partners = [] {
    std::array<std::array<std::int8_t, most_cards>, most_cards> table{};
    for (int size = 3; size < most_cards; ++size) {
      for (int excess = 0; excess < most_cards; ++excess)
        table[size][excess] = static_cast<std::int8_t>(excess + ((excess + size - 3) / (size - 2)));
    }
    return table;
  }();

  template <typename Visit>
  void grow(Cards begun, Cards others, int size, const Visit& visit) const {
    if (begun.size() == size) return visit(begun);
    for (const int card : others) {
      others -= Cards::only(card);
      if (lacking_[card] >= size - 2)
        grow(begun | Cards::only(card), others & strangers_[card], size, visit);
    }
  }

  int cards_;
  int first_size_;
  Cards unfinished_;
  std::array<Cards, most_cards> strangers_{};
  std::array<std::int8_t, most_cards> lacking_{};
  // By size.
  std::array<std::int8_t, most_cards> wanted_{};
  boost::container::static_vector<Cards, most_stars> stars_;
};

// Large stars as a graph to label.
struct KindedStars {
  boost::container::static_vector<CardSet, LargeStars::most_stars + LargeStars::most_cards> stars;
  boost::container::static_vector<int, LargeStars::most_stars + LargeStars::most_cards> kinds;
  int cards = 0;

  // Only the first star and each marked card have a kind of their own.
  KindedStars(const LargeStars& partial, std::span<const int> marked_cards);
  // Isomorphic ones may get different keys.
  CanonicalCards rough_form() const;
  ExactCards form() const;
};

}  // namespace decksat::census
