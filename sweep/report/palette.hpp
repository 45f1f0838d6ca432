#pragma once

#include <array>

#include "verifier/sweep/tally.hpp"

namespace decksat::sweep {

// How a heat map draws a status, for templates, beside `more`. The mark alone tells statuses apart,
// and so does not need colour.
inline json::object look_of(Status status, json::object more = {}) {
  static constexpr std::array<std::array<const char*, 3>, all_statuses.size()> looks{{
      {"●", "#0b5cad", "#ffffff"},
      {"·", "#eceef1", "#565e69"},
      {"×", "#e8833a", "#1a1a1a"},
      {"s", "#b4531a", "#ffffff"},
      {"r", "#f7c9a3", "#1a1a1a"},
      {"c", "#cdb4e6", "#1a1a1a"},
      {"?", "#ffe95c", "#1a1a1a"},
      {"–", "#b9bec6", "#1a1a1a"},
  }};
  const auto [mark, fill, ink] = looks.at(static_cast<std::size_t>(status));
  more.insert({{"status", to_string(status)},
               {"meaning", meaning(status)},
               {"mark", mark},
               {"fill", fill},
               {"ink", ink}});
  return more;
}

}  // namespace decksat::sweep
