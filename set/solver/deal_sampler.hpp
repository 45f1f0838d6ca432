#pragma once

#include <cstdint>
#include <vector>

#include "set/model/game.hpp"
#include "solver/effort.hpp"

// Each sample deals cards until they hold a set, so one sample speaks for every size at once.
namespace decksat::set_game {

// The mean number of sets among `dealt` cards.
double expected_sets(Game game, std::int64_t dealt);

// As many deals as take a second or two. Throws TooLarge for a game in which that is too few.
std::int64_t usual_samples(Game game);

// For each size from 0, how many of the deals held a set by then. The last entry is all of them.
// The seed fixes the result, whatever the threads. Throws Stopped.
std::vector<std::int64_t> sample_deals(Game game, std::int64_t samples, const Effort& effort);

}  // namespace decksat::set_game
