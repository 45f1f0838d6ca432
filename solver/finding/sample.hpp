#pragma once

#include <functional>

#include "solver/finding/finder.hpp"

namespace decksat {

// Hands checked decks of one cell to `take`, which says whether the deck was new to it. Ends once
// new ones have become rare, or after some minutes' work. May throw Stopped.
void sample_decks(const Question& question, Target target, const Stop& stop,
                  const std::function<bool(const Witness&)>& take);

}  // namespace decksat
