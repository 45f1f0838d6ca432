#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "set/model/game.hpp"

namespace decksat::set_game {

// No search, formula or certificate is for a game with more sets.
inline constexpr std::int64_t most_listed_sets = 2'500'000;

// Throws TooLarge, with the game's size, for a game past the limits of `set free`.
void require_searchable(Game game);
bool is_searchable(Game game);

// Every set of a game, as the numbers of its cards. The order is part of the released encodings.
class AllSets {
 public:
  // Requires a searchable game.
  explicit AllSets(Game game);

  int size() const { return static_cast<int>(cards_.size() / options_); }
  // Rising.
  std::span<const int> operator[](int set) const {
    return std::span(cards_).subspan(set * options_, options_);
  }

 private:
  std::size_t options_;
  std::vector<int> cards_;
};

}  // namespace decksat::set_game
