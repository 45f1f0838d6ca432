#include "solver/census/large_stars.hpp"

namespace decksat::census {

LargeStars::LargeStars(Cell cell, const Profile& profile)
    : cards_(cell.cards),
      first_size_(profile.rbegin()->first),
      unfinished_(Cards::first(cell.cards)) {
  for (int card = 0; card < cards_; ++card) {
    strangers_[card] = unfinished_ - Cards::only(card);
    lacking_[card] = static_cast<std::int8_t>(cell.cards - 1 - cell.order);
  }
  for (const auto& [size, count] : profile) wanted_[size] = static_cast<std::int8_t>(count);
}

int LargeStars::tightest() const {
  const int size = greatest_size();
  constexpr int above_any = most_cards * most_cards * most_cards;
  int best = above_any;
  for (const int card : unfinished_)
    best = std::min(
        best,
        (((slack(card, partners(card), size) * most_cards) + lacking_[card]) * most_cards) + card);
  return best < 0 ? -1 : best % most_cards;
}

Deck LargeStars::deck() const {
  Deck deck(cards_);
  for (Card& card : deck) card.reserve(cards_);
  int symbols = 0;
  const auto add = [&](Cards star) {
    for (const int card : star) deck[card].push_back(Symbol{symbols});
    ++symbols;
  };
  for (const Cards star : stars_) add(star);
  for (int card = 0; card < cards_; ++card) {
    for (const int other : strangers_[card] & Cards::first(card))
      add(Cards::only(card) | Cards::only(other));
  }
  return deck;
}

KindedStars::KindedStars(const LargeStars& partial, std::span<const int> marked_cards)
    : cards(partial.cards()) {
  for (const LargeStars::Cards star : partial.stars()) {
    kinds.push_back(stars.empty() ? 1 : 0);
    stars.emplace_back();
    for (const int card : star) stars.back() |= CardSet::only(card);
  }
  for (const int card : marked_cards) {
    kinds.push_back(static_cast<int>(stars.size() - partial.stars().size()));
    stars.push_back(CardSet::only(card));
  }
}

CanonicalCards KindedStars::rough_form() const {
  return canonical_cards(cards, {stars.data(), stars.size()}, {kinds.data(), kinds.size()});
}

ExactCards KindedStars::form() const {
  const std::span all(stars.data(), stars.size());
  const std::span their_kinds(kinds.data(), kinds.size());
  return exact_cards(cards, all, their_kinds, colour_cards(cards, all, their_kinds));
}

}  // namespace decksat::census
