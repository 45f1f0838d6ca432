#pragma once

#include <cairo.h>

#include <memory>

// Owning handles for cairo and GLib, and the few drawing steps that every part needs.
namespace decksat::drawing {

inline constexpr double mm_per_inch = 25.4;
inline constexpr double points_per_mm = 72 / mm_per_inch;

struct Point {
  double x = 0;
  double y = 0;
};
constexpr Point operator+(Point left, Point right) {
  return {left.x + right.x, left.y + right.y};
}
constexpr Point operator-(Point left, Point right) {
  return {left.x - right.x, left.y - right.y};
}
constexpr Point operator*(double factor, Point point) {
  return {factor * point.x, factor * point.y};
}
constexpr double dot(Point left, Point right) {
  return (left.x * right.x) + (left.y * right.y);
}

struct Size {
  double width = 0;
  double height = 0;
};

// 0xRRGGBB.
enum class Colour : unsigned {};
inline constexpr Colour white{0xFFFFFF};
inline constexpr Colour ink{0x22222A};

template <auto release>
struct Releaser {
  void operator()(auto* handle) const { release(handle); }
};
// A C library's object, given back with `release`.
template <typename Object, auto release>
using Owned = std::unique_ptr<Object, Releaser<release>>;

using Surface = Owned<cairo_surface_t, cairo_surface_destroy>;
using Context = Owned<cairo_t, cairo_destroy>;

// Throws Error unless cairo succeeded.
void require_success(cairo_status_t status);

// Transparent to begin with.
Surface new_bitmap(int width, int height);
// Keeps what is drawn on it as vectors.
Surface new_recording(Size size);
Context draw_on(const Surface& surface);

// Undoes changes to the transformation, the clip and the pen at the end of the scope.
class SavedState {
 public:
  explicit SavedState(cairo_t* cr) : cr_(cr) { cairo_save(cr); }
  ~SavedState() { cairo_restore(cr_); }
  SavedState(const SavedState&) = delete;
  SavedState& operator=(const SavedState&) = delete;

 private:
  cairo_t* cr_;
};

void set_colour(cairo_t* cr, Colour colour);
void trace_rounded_rectangle(cairo_t* cr, Point corner, Size size, double radius);
void trace_line(cairo_t* cr, Point from, Point to);

}  // namespace decksat::drawing
