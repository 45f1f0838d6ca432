#pragma once

#include <gdk-pixbuf/gdk-pixbuf.h>

#include <string>

#include "drawing/canvas.hpp"

// Between gdk-pixbuf, which reads and writes image files, and cairo.
namespace decksat::drawing {

using Pixels = Owned<GdkPixbuf, g_object_unref>;

// Receives the failure of a GLib call.
class GlibFailure {
 public:
  GlibFailure() = default;
  ~GlibFailure() { g_clear_error(&error_); }
  GlibFailure(const GlibFailure&) = delete;
  GlibFailure& operator=(const GlibFailure&) = delete;

  GError** slot() { return &error_; }
  // Throws the first line of the message as an Error, if there is one.
  void check() const;

 private:
  GError* error_ = nullptr;
};

// Takes what a call of gdk-pixbuf made, which is null only for want of memory.
Pixels owned_pixels(GdkPixbuf* pixels);
Size size_of(const GdkPixbuf* pixels);

// Calls `visit` with the channels of each pixel, row by row.
void for_each_pixel(const GdkPixbuf* pixels, const auto& visit) {
  const int width = gdk_pixbuf_get_width(pixels);
  const int height = gdk_pixbuf_get_height(pixels);
  const int channels = gdk_pixbuf_get_n_channels(pixels);
  guchar* row = gdk_pixbuf_get_pixels(pixels);
  for (int y = 0; y < height; ++y) {
    if (y > 0) row += gdk_pixbuf_get_rowstride(pixels);
    for (int x = 0; x < width; ++x) visit(row + (x * channels));
  }
}

bool is_opaque(const GdkPixbuf* pixels);
Surface to_surface(const GdkPixbuf* pixels);

// Makes PDF and SVG files hold the opaque `surface` as a JPEG of `pixels`.
void embed_as_jpeg(const Surface& surface, GdkPixbuf* pixels);

std::string saved_as_png(GdkPixbuf* pixels, int dpi = 96);
// The PNG file of an opaque bitmap. It states its resolution, so that it prints at its true size.
std::string to_png(const Surface& bitmap, int dpi);

}  // namespace decksat::drawing
