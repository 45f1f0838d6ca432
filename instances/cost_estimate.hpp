#pragma once

#include <cstdint>

namespace decksat {

// What a complete search of a question would cost, if no deck ends it early.
struct CostEstimate {
  std::int64_t profiles = 0;
  // The random paths through the split into cubes that the figures rest on. 0 means no estimate.
  std::int64_t samples = 0;
  double cubes = 0;
  double core_hours = 0;
};

}  // namespace decksat
