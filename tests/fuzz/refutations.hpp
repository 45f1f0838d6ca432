#pragma once

#include "tests/fuzz/targets.hpp"

// The readers of format 2. No input may refute a cell or a case that has a deck.
namespace decksat::fuzz {

Target cell_proof_target();
Target tree_target();

}  // namespace decksat::fuzz
