#pragma once

#include <span>
#include <vector>

#include "drawing/picture.hpp"
#include "support/random.hpp"

namespace decksat::drawing {

struct Shape {
  // With a mean reach of 1.
  Outline outline{};
  // Its intended size beside the others, and how many times as large chance may make it.
  double weight = 1;
  double variety = 2.1;
  // In steps, either way.
  int most_turn = direction_count;
};

// Places the shapes in `area`, in different sizes and turns, as large as it can. None comes nearer
// another than `gap_share` of the typical size, or leaves the area. Requires at least one shape.
std::vector<Placement> pack(std::span<const Shape> shapes, const Outline& area, double gap_share,
                            Random& random);

}  // namespace decksat::drawing
