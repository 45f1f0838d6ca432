#pragma once

#include "solver/exhaustive/position.hpp"
#include "solver/meter.hpp"

// A deck with many symbols must put each on two cards, and few cards can have those that the first
// stars of the anchor leave out. Looking at these alone closes a cube long before the endgame can.
namespace decksat::exhaustive {

// The symbols that are on fewer than two cards, and on none of the first one or two stars of the
// anchor. None until it has two full stars.
SymbolSet left_out_symbols(const Position& position, int stars);

// Whether record 4 of docs/format-2.md holds for the symbols: they cannot all get two cards.
// False too if it takes more than `most_ticks` to tell.
bool fall_short(const Position& position, SymbolSet wanted, std::int64_t most_ticks,
                const Meter& meter);

}  // namespace decksat::exhaustive
