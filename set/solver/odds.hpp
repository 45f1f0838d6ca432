#pragma once

#include <cstdint>
#include <optional>

#include "set/model/odds_curve.hpp"
#include "solver/effort.hpp"
#include "support/range.hpp"

// The chance that dealt cards hold a set.
namespace decksat::set_game {

inline constexpr std::int64_t most_odds_lines = 100'000;
// What the shop game lays on the table.
inline constexpr int shop_table = 12;

// Throws Error or TooLarge for what odds_curve cannot answer.
void require_dealable(Game game, Range dealt);

// A range with no end stops where a set is all but certain. Throws Stopped.
OddsCurve odds_curve(Game game, Range dealt, std::optional<std::int64_t> samples,
                     const Effort& effort);

}  // namespace decksat::set_game
