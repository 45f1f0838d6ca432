#pragma once

#include <algorithm>
#include <functional>
#include <set>
#include <vector>

#include "set/model/game.hpp"
#include "set/model/symmetry.hpp"
#include "support/random.hpp"

// The rule of the game, applied with no cleverness, to test everything else against.
namespace decksat::set_game::brute_force {

inline bool is_set(const Layout& cards) {
  for (std::size_t feature = 0; feature < cards[0].size(); ++feature) {
    std::set<int> options;
    for (const Card& card : cards) options.insert(card[feature]);
    if (options.size() != 1 && options.size() != cards.size()) return false;
  }
  return true;
}

// Each choice of `size` numbers below `from`, rising, in dictionary order.
inline void for_each_choice(int from, int size,
                            const std::function<void(const std::vector<int>&)>& visit) {
  if (size > from) return;
  std::vector<int> chosen = identity_map(size);
  for (;;) {
    visit(chosen);
    int at = size - 1;
    while (at >= 0 && chosen[at] == from - size + at) --at;
    if (at < 0) return;
    for (int next = chosen[at] + 1; at < size; ++at) chosen[at] = next++;
  }
}

inline std::vector<std::vector<int>> sets_among(Game game, const Layout& layout) {
  std::vector<std::vector<int>> sets;
  for_each_choice(static_cast<int>(layout.size()), game.options, [&](const auto& places) {
    Layout cards;
    for (const int place : places) cards.push_back(layout[place]);
    if (is_set(cards)) sets.push_back(places);
  });
  return sets;
}

inline Layout all_cards(Game game) {
  return layout_of(game, identity_map(card_count(game)));
}

// Every layout with no set, as bits. Requires at most 16 cards.
inline std::vector<unsigned> free_layouts(Game game) {
  std::vector<bool> has_set(std::size_t{1} << card_count(game));
  for (const auto& set : sets_among(game, all_cards(game))) {
    unsigned bits = 0;
    for (const int card : set) bits |= 1U << card;
    for (unsigned layout = bits; layout < has_set.size(); layout = (layout + 1) | bits) {
      has_set[layout] = true;
    }
  }
  std::vector<unsigned> layouts;
  for (unsigned layout = 0; layout < has_set.size(); ++layout) {
    if (!has_set[layout]) layouts.push_back(layout);
  }
  return layouts;
}

inline Layout random_layout(Game game, int size, Random& random) {
  Layout cards = all_cards(game);
  random.shuffle(cards);
  cards.resize(std::min<std::size_t>(cards.size(), size));
  return cards;
}

}  // namespace decksat::set_game::brute_force
