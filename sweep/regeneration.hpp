#pragma once

#include "solver/effort.hpp"
#include "verifier/sweep/verification.hpp"

namespace decksat::sweep {

// Searches again for each proof that the sweep in `folder` lacks. The search goes by the line's
// cell, method and seed, never by its recipe, and writes to the scratch folder, one proof at a
// time.
Regeneration regeneration_of(const Path& folder, const Effort& effort);

}  // namespace decksat::sweep
