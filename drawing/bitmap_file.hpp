#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "drawing/pixels.hpp"

namespace decksat::drawing {

// Larger images are refused from their headers, before they are decoded.
inline constexpr std::int64_t most_image_pixels = 80'000'000;

struct Bitmap {
  // In sRGB, and turned as the file's Exif says.
  Pixels pixels;
  // Either of those changed it.
  bool was_corrected = false;
  bool was_shrunk = false;
  // It loses nothing that shows if it is stored as JPEG.
  bool is_photo = false;
};

// Decodes PNG, JPEG, GIF, WebP or HEIC, to at most `longest_side` pixels. Nothing if the bytes are
// none of those; an Error if they are damaged.
std::optional<Bitmap> decode_bitmap(std::string_view bytes, int longest_side);

// In whole units, and at least one each way.
Size scaled_to(Size size, double longest_side);

}  // namespace decksat::drawing
