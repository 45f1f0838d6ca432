#pragma once

#include <bitset>
#include <string_view>
#include <vector>

#include "set/model/game.hpp"

// A card as one bit for each of its options. Cards can then be part of one set exactly when any two
// have the same bits in common: the bits of the equal features.
namespace decksat::set_game {

inline constexpr int most_card_bits = 128;
using CardBits = std::bitset<most_card_bits>;

// Throws TooLarge unless p * d <= most_card_bits.
void require_card_bits(Game game, std::string_view task);

CardBits to_bits(Game game, const Card& card);
Card to_card(Game game, const CardBits& bits);

// Two or more cards that can be part of one set.
struct PartialSet {
  CardBits common;
  CardBits used;

  static PartialSet of(const CardBits& one, const CardBits& other) {
    return {one & other, one | other};
  }
  // Requires a card that is not one of them.
  bool admits(const CardBits& card) const { return (card & used) == common; }
  PartialSet with(const CardBits& card) const { return {common, used | card}; }
};

// The only card that makes a set of p - 1 cards.
class Completion {
 public:
  explicit Completion(Game game);
  CardBits operator()(const PartialSet& partial) const {
    CardBits last = partial.common;
    for (const CardBits& feature : features_) {
      if ((partial.common & feature).none()) last |= feature & ~partial.used;
    }
    return last;
  }

 private:
  std::vector<CardBits> features_;
};

}  // namespace decksat::set_game
