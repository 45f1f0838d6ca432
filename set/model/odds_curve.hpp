#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "set/model/counts.hpp"

namespace decksat::set_game {

struct Odds {
  std::int64_t dealt = 0;
  double probability = 0;
  // 1 - probability, which keeps its digits when it is tiny.
  double no_set = 1;
  // The 95% Wilson interval of a sampled value; the value itself if it is exact.
  double low = 0;
  double high = 0;
  // The layouts of this size with no set. Present exactly when the value is exact.
  std::optional<BigInt> free_layouts;
  double expected_sets = 0;
};

struct OddsCurve {
  Game game;
  std::vector<Odds> points;
  std::int64_t samples = 0;
  // The fewest cards that hold a set as often as twelve of the shop game, whose chance is
  // `benchmark`.
  Odds playable;
  double benchmark = 0;
  // Whether no confidence interval leaves that number in doubt.
  bool playable_is_clear = false;
};

}  // namespace decksat::set_game
