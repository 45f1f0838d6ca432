#pragma once

#include "solver/exhaustive/position.hpp"
#include "solver/meter.hpp"

// The cards that can follow a cube.
namespace decksat::exhaustive {

// Symbols of one kind with one star, which nothing tells apart so far.
struct Twins {
  // Every symbol stands alone.
  Twins() = default;
  // Of the symbols in the company of `symbol`.
  Twins(const Position& position, int symbol);

  // The symbols that have a smaller twin.
  SymbolSet followers;
  // By symbol: its greater twins.
  std::array<SymbolSet, SymbolSet::capacity> greater{};
};

// Fills `cards` with those that have `symbol` and can be added, one for all that differ only in
// twins. False if there are more than `most`.
bool list_next_cards(const Position& position, int symbol, const Twins& twins, std::size_t most,
                     std::vector<SymbolSet>& cards, const Meter& meter);

}  // namespace decksat::exhaustive
