#pragma once

#include <optional>

#include "drawing/outline.hpp"

namespace decksat::drawing {

enum class Form { round, rectangle, hexagon };

// In millimetres. A round card is as high as it is wide, and a hexagon has a flat top.
struct CardShape {
  Form form = Form::round;
  Size size{85, 85};
  // What stays blank inside the edge.
  std::optional<double> margin;
};

// Its height is `across`, from one side to the opposite one.
CardShape hexagon(double across);

// By default 4% of the shorter side, and no less than print shops ask for.
double margin_of(const CardShape& shape);

// The edge of a card whose middle is the origin, moved outwards by `beyond`.
void trace_card(cairo_t* cr, const CardShape& shape, double beyond = 0);

// Where symbols may go. A shape that stays within these reaches from the origin keeps the margin.
Outline usable_area(const CardShape& shape);

}  // namespace decksat::drawing
