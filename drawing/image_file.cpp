#include "drawing/image_file.hpp"

#include <algorithm>
#include <format>

#include "drawing/bitmap_file.hpp"
#include "drawing/surround.hpp"
#include "drawing/svg_file.hpp"
#include "support/error.hpp"
#include "support/text.hpp"

namespace decksat::drawing {
namespace {

double longest_side_of(const Pixels& pixels) {
  const Size size = size_of(pixels.get());
  return std::max(size.width, size.height);
}

Art cropped_round(const Art& art) {
  const double side = std::min(art.extent.width, art.extent.height);
  Art disc{new_recording({side, side}), {side, side}};
  const Context cr = draw_on(disc.surface);
  cairo_arc(cr.get(), side / 2, side / 2, side / 2, 0, angle_of(direction_count));
  cairo_clip(cr.get());
  cairo_set_source_surface(cr.get(), art.surface.get(), (side - art.extent.width) / 2,
                           (side - art.extent.height) / 2);
  cairo_paint(cr.get());
  return disc;
}

Art art_of(Bitmap bitmap, std::string_view bytes, int longest_side, Crop crop) {
  constexpr double most_enlargement = 4;
  Pixels trimmed = crop == Crop::none ? Pixels() : without_surround(bitmap.pixels.get());
  // What is left is drawn larger, so it needs more of the file's pixels.
  const double enlargement =
      trimmed ? longest_side_of(bitmap.pixels) / longest_side_of(trimmed) : 1;
  if (bitmap.was_shrunk && enlargement > 1.1) {
    const auto side = static_cast<int>(longest_side * std::min(enlargement, most_enlargement));
    if (Pixels finer = without_surround(decode_bitmap(bytes, side)->pixels.get()))
      trimmed = std::move(finer);
  }
  GdkPixbuf* const pixels = trimmed ? trimmed.get() : bitmap.pixels.get();
  Art art{to_surface(pixels), size_of(pixels)};
  if (!is_opaque(pixels)) return art;
  if (bitmap.is_photo) embed_as_jpeg(art.surface, pixels);
  return crop == Crop::round ? cropped_round(art) : std::move(art);
}

Art decode_image(std::string_view bytes, const Path& file, int longest_side, Crop crop) {
  if (auto bitmap = decode_bitmap(bytes, longest_side))
    return art_of(std::move(*bitmap), bytes, longest_side, crop);
  if (bytes.empty()) throw Error("it is empty");
  if (lower_case_extension(file).starts_with(".svg")) return decode_svg(bytes, file, longest_side);
  throw Error(std::format("its content is not {}", image_kinds));
}

}  // namespace

std::string lower_case_extension(const Path& file) {
  std::string extension = file.extension();
  for (char& letter : extension) letter = g_ascii_tolower(letter);
  return extension;
}

bool has_image_extension(const Path& file) {
  return std::ranges::count(split(".png .jpg .jpeg .jfif .heic .heif .webp .gif .svg .svgz", ' '),
                            lower_case_extension(file)) > 0;
}

ImageFile read_image(const Path& file, int longest_side, Crop crop) {
  const std::string bytes = read_file(file, most_image_bytes);
  try {
    Art art = decode_image(bytes, file, longest_side, crop);
    return {make_picture(file.stem(), std::move(art.surface), art.extent),
            std::hash<std::string>{}(bytes)};
  } catch (const Error& failure) {
    throw Error(std::format("cannot use {}: {}", quote(file.filename().string()), failure.what()));
  }
}

}  // namespace decksat::drawing
