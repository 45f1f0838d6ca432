#pragma once

#include <cstdint>

#include "drawing/picture.hpp"
#include "support/files.hpp"

namespace decksat::drawing {

inline constexpr std::size_t most_image_bytes = 150'000'000;
inline constexpr std::string_view image_kinds = "PNG, JPEG, HEIC, WebP, GIF or SVG";

// What is cut from a bitmap: a plain surround; that, or else all but a disc of its middle; nothing.
enum class Crop { trim, round, none };

struct ImageFile {
  // Named as the file is, without the extension.
  Picture picture;
  // Equal for files with the same content.
  std::size_t fingerprint = 0;
};

// With its dot.
std::string lower_case_extension(const Path& file);
// Whether the name ends as that of one of image_kinds does, in either case.
bool has_image_extension(const Path& file);

// Reads any of those, whichever its content is. SVG stays vector art; the others are
// turned upright, converted to sRGB and shrunk to at most `longest_side` pixels. An Error names the
// file and cause.
ImageFile read_image(const Path& file, int longest_side, Crop crop = Crop::trim);

}  // namespace decksat::drawing
