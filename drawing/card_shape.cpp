#include "drawing/card_shape.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace decksat::drawing {
namespace {

constexpr double margin_share = 0.04;
// An eighth of an inch.
constexpr double safe_zone = 3.2;
constexpr double corner_share = 0.06;
constexpr double hexagon_width = 2 / std::numbers::sqrt3;

double short_side(const CardShape& shape) {
  return std::min(shape.size.width, shape.size.height);
}

double corner_radius(const CardShape& shape) {
  return short_side(shape) * (shape.form == Form::round ? 0.5 : corner_share);
}

std::array<Point, 6> hexagon_corners(double height) {
  const double x = hexagon_width * height / 2;
  const double y = height / 2;
  return {{{x, 0}, {x / 2, y}, {-x / 2, y}, {-x, 0}, {-x / 2, -y}, {x / 2, -y}}};
}

}  // namespace

CardShape hexagon(double across) {
  return {Form::hexagon, {hexagon_width * across, across}};
}

double margin_of(const CardShape& shape) {
  return shape.margin.value_or(std::max(safe_zone, short_side(shape) * margin_share));
}

void trace_card(cairo_t* cr, const CardShape& shape, double beyond) {
  const Size size{shape.size.width + (2 * beyond), shape.size.height + (2 * beyond)};
  if (shape.form != Form::hexagon) {
    trace_rounded_rectangle(cr, {-size.width / 2, -size.height / 2}, size,
                            std::max(0.0, corner_radius(shape) + beyond));
    return;
  }
  cairo_new_sub_path(cr);
  for (const Point corner : hexagon_corners(size.height)) cairo_line_to(cr, corner.x, corner.y);
  cairo_close_path(cr);
}

// An outline is a polygon with sides in fixed directions, which bulges past any other edge.
Outline usable_area(const CardShape& shape) {
  constexpr double bulge_of_a_hexagon = 1.052;
  const double margin = margin_of(shape);
  if (shape.form == Form::hexagon)
    return outline_of(hexagon_corners((shape.size.height - (2 * margin)) / bulge_of_a_hexagon));
  const double radius = std::max(0.0, corner_radius(shape) - margin);
  const double x = (shape.size.width / 2) - margin - radius;
  const double y = (shape.size.height / 2) - margin - radius;
  Outline area = outline_of(std::array<Point, 4>{{{x, y}, {-x, y}, {x, -y}, {-x, -y}}});
  for (double& reach : area) reach += radius * std::cos(angle_of(1) / 2);
  return area;
}

}  // namespace decksat::drawing
