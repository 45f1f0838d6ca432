#include "set/model/all_sets.hpp"

#include <algorithm>
#include <numeric>

#include "set/model/card_bits.hpp"
#include "set/model/limits.hpp"

namespace decksat::set_game {
namespace {

// `cards` holds the first features of p cards. The first feature that differs puts the cards in
// order, so that each set is met once; later ones may take their options in any order.
void append_sets(int features_left, const std::vector<int>& cards, std::vector<int>& sets) {
  const bool distinct = cards[0] != cards[1];
  if (features_left == 0) {
    if (distinct) sets.insert(sets.end(), cards.begin(), cards.end());
    return;
  }
  const int options = static_cast<int>(cards.size());
  std::vector<int> column(options);
  std::vector<int> longer(options);
  const auto append_column = [&] {
    for (int card = 0; card < options; ++card)
      longer[card] = (cards[card] * options) + column[card];
    append_sets(features_left - 1, longer, sets);
  };
  for (int option = 0; option < options; ++option) {
    std::ranges::fill(column, option);
    append_column();
  }
  std::iota(column.begin(), column.end(), 0);
  do {
    append_column();
  } while (distinct && std::ranges::next_permutation(column).found);
}

}  // namespace

void require_searchable(Game game) {
  require_sets_at_most(game, most_listed_sets, "a search");
  require_card_bits(game, "a search");
}

bool is_searchable(Game game) {
  return std::int64_t{game.options} * game.features <= most_card_bits &&
         has_sets_at_most(game, most_listed_sets);
}

AllSets::AllSets(Game game) : options_(game.options) {
  append_sets(game.features, std::vector<int>(game.options), cards_);
}

}  // namespace decksat::set_game
