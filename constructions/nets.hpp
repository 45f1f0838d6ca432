#pragma once

#include <vector>

#include "constructions/catalogue.hpp"

// A net of k blocks is the same as k - 2 mutually orthogonal Latin squares, and its dual is a
// transversal design TD(k, side).
namespace decksat {

// Two lines of different blocks meet in exactly one place of the grid.
struct Net {
  int side = 0;
  // line_at[block][x * side + y].
  std::vector<std::vector<int>> line_at;
};

// Rows, columns and the slopes 1..p-1 mod `side`, where p is its least prime factor.
Net modular_net(int side);

// Of the nets that make_net has. Requires side >= 2.
int most_blocks(int side);

// A product of the lines over finite fields (MacNeish) and, if those have too few blocks, of nets
// from the catalogue. Both require blocks <= most_blocks(side).
Net make_net(int side, int blocks);
Borrowed borrowed_by_net(int side, int blocks);

// For each place, its lines: line i of block b is the card b * side + i.
Stars transversals(const Net& net);

}  // namespace decksat
