#pragma once

#include "decoder/format2/cube.hpp"
#include "support/stop.hpp"

// Record 0 of docs/format-2.md.
namespace decksat::format2 {

// Throws Rejected unless a complete search shows that no deck fits the cube.
void finish(const Cube& cube, const Stop& stop);

}  // namespace decksat::format2
