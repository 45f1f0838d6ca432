#include "drawing/surround.hpp"

#include <algorithm>
#include <array>
#include <vector>

namespace decksat::drawing {
namespace {

// In each channel. It takes in the noise of JPEG.
constexpr int plain_tolerance = 20;

// By pixel: whether it has the corner's colour.
std::vector<bool> like_the_corner(const GdkPixbuf* pixels) {
  const guchar* const corner = gdk_pixbuf_read_pixels(pixels);
  std::vector<bool> alike;
  for_each_pixel(pixels, [&](const guchar* pixel) {
    alike.push_back(std::equal(pixel, pixel + 3, corner, [](int one, int other) {
      return std::abs(one - other) <= plain_tolerance;
    }));
  });
  return alike;
}

// Those of them that reach the edge, so that white inside a drawing stays. None unless nearly the
// whole edge is plain.
std::vector<bool> surround_of(std::vector<bool> plain, int width, int height) {
  std::vector<bool> reached(plain.size());
  std::vector<int> waiting;
  const auto reach = [&](int x, int y) {
    if (x < 0 || y < 0 || x >= width || y >= height) return;
    const int at = (y * width) + x;
    if (plain[at]) waiting.push_back(at);
    plain[at] = false;
  };
  for (int x = 0; x < width; ++x) {
    for (const int y : {0, height - 1}) reach(x, y);
  }
  for (int y = 0; y < height; ++y) {
    for (const int x : {0, width - 1}) reach(x, y);
  }
  if (static_cast<double>(waiting.size()) < 0.9 * 2 * (width + height - 2)) return {};
  while (!waiting.empty()) {
    const int at = waiting.back();
    waiting.pop_back();
    reached[at] = true;
    for (const int step : {-1, 1}) {
      reach((at % width) + step, at / width);
      reach(at % width, (at / width) + step);
    }
  }
  return reached;
}

}  // namespace

Pixels without_surround(const GdkPixbuf* pixels) {
  constexpr int least_white = 230;
  constexpr int least_side = 8;
  const int width = gdk_pixbuf_get_width(pixels);
  const int height = gdk_pixbuf_get_height(pixels);
  if (!is_opaque(pixels)) return {};
  const std::vector<bool> surround = surround_of(like_the_corner(pixels), width, height);
  std::array<int, 2> low{width, height};
  std::array<int, 2> high{};
  for (int at = 0; at < std::ssize(surround); ++at) {
    if (surround[at]) continue;
    low = {std::min(low[0], at % width), std::min(low[1], at / width)};
    high = {std::max(high[0], (at % width) + 1), std::max(high[1], (at / width) + 1)};
  }
  const int side = std::max(high[0] - low[0], high[1] - low[1]);
  if (side < least_side) return {};

  const Pixels clear = owned_pixels(gdk_pixbuf_add_alpha(pixels, FALSE, 0, 0, 0));
  const guchar* const corner = gdk_pixbuf_read_pixels(pixels);
  const bool is_white = std::min({corner[0], corner[1], corner[2]}) >= least_white;
  auto next = surround.begin();
  for_each_pixel(clear.get(), [&](guchar* pixel) {
    if (*next++ && is_white) pixel[3] = 0;
  });
  // A colour may be part of the picture, so a rim of it stays.
  const int rim = is_white ? 0 : side / 6;
  low = {std::max(0, low[0] - rim), std::max(0, low[1] - rim)};
  high = {std::min(width, high[0] + rim), std::min(height, high[1] + rim)};
  return owned_pixels(
      gdk_pixbuf_new_subpixbuf(clear.get(), low[0], low[1], high[0] - low[0], high[1] - low[1]));
}

}  // namespace decksat::drawing
