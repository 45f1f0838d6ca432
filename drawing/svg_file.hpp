#pragma once

#include <string_view>

#include "drawing/canvas.hpp"
#include "support/files.hpp"

namespace decksat::drawing {

// For an SVGZ file, before and after unpacking.
inline constexpr std::size_t most_svg_bytes = 20'000'000;

struct Art {
  Surface surface;
  Size extent;
};

// Reads SVG or SVGZ as vector art. A part that would not be drawn, such as a picture that is
// missing or a character that no font has, is an Error.
Art decode_svg(std::string_view bytes, const Path& file, int longest_side);

}  // namespace decksat::drawing
