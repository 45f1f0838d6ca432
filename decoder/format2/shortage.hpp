#pragma once

#include "decoder/format2/cube.hpp"
#include "support/stop.hpp"

// Record 4 of docs/format-2.md.
namespace decksat::format2 {

// Throws Rejected unless a complete search shows that the further cards cannot bring each of the
// symbols to two cards.
void require_shortage(const Cube& cube, SymbolSet wanted, const Stop& stop);

}  // namespace decksat::format2
