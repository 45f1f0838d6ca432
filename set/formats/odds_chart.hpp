#pragma once

#include <span>
#include <string>

#include "set/model/odds_curve.hpp"

namespace decksat::set_game {

// An SVG image of the curves, with bands for the confidence intervals. Requires at least one point.
std::string odds_chart(std::span<const OddsCurve> curves);

}  // namespace decksat::set_game
