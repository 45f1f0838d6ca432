#pragma once

#include <vector>

#include "instances/deck.hpp"

// Decks made of a square grid of symbols, cut into lines in several directions.
namespace decksat {

// Two lines of different blocks meet in exactly one place of the grid.
struct Net {
  int side = 0;
  // line_at[block][x * side + y]. Place 0 is on line 0 of each block.
  std::vector<std::vector<int>> line_at;
};

// Rows, columns and the slopes 1..p-1 mod `side`, where p is its least prime factor.
Net modular_net(int side);

// One more than the least prime power in `side`.
int most_blocks(int side);
// Lines over GF(side), or over the product of the fields of its prime powers (MacNeish).
// Requires blocks <= most_blocks(side).
Net field_net(int side, int blocks);

// A card for each line, and a new symbol for each block. A net of side + 1 blocks may have a pivot
// card of the new symbols. The first 3 * side cards with a pivot, or 2 * (side + blocks - 2)
// without, already carry each symbol twice. Symbol x * side + y is that place of the grid.
Deck block_deck(const Net& net, bool pivot = false);

// The projective plane over GF(side).
Deck plane_deck(int side);

// That plane without the stars of `lost` symbols of which no three share a card. Such stars overlap
// most, so they take the fewest cards with them. Requires lost < side.
Deck trimmed_plane_deck(int side, int lost);

// A card for each line, and a new symbol for each pair of lines in a block.
Deck transversal_deck(const Net& net);

}  // namespace decksat
