#pragma once

#include "constructions/nets.hpp"
#include "instances/deck.hpp"

// Decks made of a square grid of symbols, cut into lines in several directions.
namespace decksat {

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
