#pragma once

#include <cstdint>
#include <vector>

#include "set/model/counts.hpp"
#include "support/stop.hpp"

namespace decksat::set_game {

// The exact numbers of layouts with no set, by size from 0. The list ends at `most_size`, after
// the first 0, or where going on would take more than a few seconds.
std::vector<BigInt> count_free_layouts(Game game, std::int64_t most_size, const Stop& stop = {});

}  // namespace decksat::set_game
