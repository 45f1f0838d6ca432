#include "drawing/pixels.hpp"

#include <cstdint>

#include "support/error.hpp"
#include "support/text.hpp"

namespace decksat::drawing {
namespace {

// Rows of 32-bit pixels need no padding.
std::uint32_t* words_of(const Surface& bitmap) {
  cairo_surface_flush(bitmap.get());
  return reinterpret_cast<std::uint32_t*>(cairo_image_surface_get_data(bitmap.get()));
}

}  // namespace

void GlibFailure::check() const {
  if (error_ != nullptr) throw Error(std::string(split(error_->message, '\n').front()));
}

Pixels owned_pixels(GdkPixbuf* pixels) {
  if (pixels == nullptr) throw std::bad_alloc();
  return Pixels(pixels);
}

Size size_of(const GdkPixbuf* pixels) {
  return {1.0 * gdk_pixbuf_get_width(pixels), 1.0 * gdk_pixbuf_get_height(pixels)};
}

bool is_opaque(const GdkPixbuf* pixels) {
  if (gdk_pixbuf_get_has_alpha(pixels) == 0) return true;
  bool opaque = true;
  for_each_pixel(pixels, [&](const guchar* pixel) { opaque &= pixel[3] == 255; });
  return opaque;
}

Surface to_surface(const GdkPixbuf* pixels) {
  Surface bitmap = new_bitmap(gdk_pixbuf_get_width(pixels), gdk_pixbuf_get_height(pixels));
  const bool has_alpha = gdk_pixbuf_get_has_alpha(pixels) != 0;
  std::uint32_t* word = words_of(bitmap);
  for_each_pixel(pixels, [&](const guchar* pixel) {
    const std::uint32_t alpha = has_alpha ? pixel[3] : 255;
    const auto premultiplied = [&](int channel) { return ((pixel[channel] * alpha) + 127) / 255; };
    *word++ = alpha << 24 | premultiplied(0) << 16 | premultiplied(1) << 8 | premultiplied(2);
  });
  cairo_surface_mark_dirty(bitmap.get());
  return bitmap;
}

void embed_as_jpeg(const Surface& surface, GdkPixbuf* pixels) {
  char* bytes = nullptr;
  gsize size = 0;
  GlibFailure failure;
  gdk_pixbuf_save_to_buffer(pixels, &bytes, &size, "jpeg", failure.slot(), "quality", "90",
                            nullptr);
  failure.check();
  require_success(cairo_surface_set_mime_data(surface.get(), CAIRO_MIME_TYPE_JPEG,
                                              reinterpret_cast<unsigned char*>(bytes), size, g_free,
                                              bytes));
}

std::string saved_as_png(GdkPixbuf* pixels, int dpi) {
  char* bytes = nullptr;
  gsize size = 0;
  GlibFailure failure;
  const std::string resolution = std::to_string(dpi);
  gdk_pixbuf_save_to_buffer(pixels, &bytes, &size, "png", failure.slot(), "x-dpi",
                            resolution.c_str(), "y-dpi", resolution.c_str(), "compression", "3",
                            nullptr);
  failure.check();
  const Owned<char, g_free> owner(bytes);
  return {bytes, size};
}

std::string to_png(const Surface& bitmap, int dpi) {
  const Pixels pixels(gdk_pixbuf_new(GDK_COLORSPACE_RGB, FALSE, 8,
                                     cairo_image_surface_get_width(bitmap.get()),
                                     cairo_image_surface_get_height(bitmap.get())));
  if (!pixels) throw std::bad_alloc();
  const std::uint32_t* word = words_of(bitmap);
  for_each_pixel(pixels.get(), [&](guchar* pixel) {
    for (const int channel : {0, 1, 2}) pixel[channel] = (*word >> (16 - (8 * channel))) & 0xFF;
    ++word;
  });
  return saved_as_png(pixels.get(), dpi);
}

}  // namespace decksat::drawing
