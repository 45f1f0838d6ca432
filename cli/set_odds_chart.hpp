#pragma once

#include <span>
#include <string>

#include "set/solver/odds.hpp"

namespace decksat::cli {

// An SVG image of the curves, with bands for the confidence intervals. Requires at least one point.
std::string odds_chart(std::span<const set_game::OddsCurve> curves);

}  // namespace decksat::cli
