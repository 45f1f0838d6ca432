#include "solver/duration.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "support/text.hpp"

namespace decksat {

std::string duration_in_words(double seconds) {
  constexpr double year = 365.0 * 86'400;
  if (seconds > 1000 * year) return "more than a thousand years";
  constexpr std::array<std::pair<double, std::string_view>, 4> units{
      {{year, "year"}, {86'400, "day"}, {3600, "hour"}, {60, "minute"}}};
  for (const auto& [length, name] : units) {
    if (seconds >= 2 * length) return "roughly " + counted(std::llround(seconds / length), name);
  }
  return "roughly " + counted(std::llround(std::max(seconds, 1.0)), "second");
}

}  // namespace decksat
