#include "set/model/card_bits.hpp"

#include <format>

#include "set/model/limits.hpp"
#include "support/error.hpp"

namespace decksat::set_game {

void require_card_bits(Game game, std::string_view task) {
  if (std::int64_t{game.options} * game.features <= most_card_bits) return;
  throw TooLarge(std::format("{} would need {} cards and {} sets; {} takes p * d up to {}",
                             to_flags(game), roughly(log10_cards(game)), roughly(log10_sets(game)),
                             task, most_card_bits));
}

CardBits to_bits(Game game, const Card& card) {
  CardBits bits;
  for (int feature = 0; feature < game.features; ++feature) {
    bits.set((feature * game.options) + card[feature]);
  }
  return bits;
}

Card to_card(Game game, const CardBits& bits) {
  Card card;
  for (int bit = 0; bit < game.options * game.features; ++bit) {
    if (bits[bit]) card.push_back(bit % game.options);
  }
  return card;
}

Completion::Completion(Game game) : features_(game.features) {
  for (int bit = 0; bit < game.options * game.features; ++bit) {
    features_[bit / game.options].set(bit);
  }
}

}  // namespace decksat::set_game
