#include "drawing/output.hpp"

#include <cairo-pdf.h>
#include <cairo-svg.h>

#include <format>

#include "drawing/pixels.hpp"
#include "drawing/sheet.hpp"
#include "support/error.hpp"

namespace decksat::drawing {
namespace {

constexpr std::int64_t most_png_pixels = 40'000'000;

// Draws in millimetres, from the top left corner.
using Painter = std::function<void(cairo_t*)>;

// A failed write stays on record in the stream, where AtomicFile::commit finds it.
cairo_status_t write_to_stream(void* stream, const unsigned char* bytes, unsigned length) {
  std::fwrite(bytes, 1, length, static_cast<std::FILE*>(stream));
  return CAIRO_STATUS_SUCCESS;
}

void paint(const Surface& surface, double scale, const Painter& painter) {
  const Context cr = draw_on(surface);
  cairo_scale(cr.get(), scale, scale);
  painter(cr.get());
  require_success(cairo_status(cr.get()));
}

void paint_at(cairo_t* cr, Point origin, const Painter& painter) {
  const SavedState saved(cr);
  cairo_translate(cr, origin.x, origin.y);
  painter(cr);
}

void finish(const Surface& surface, AtomicFile& file) {
  cairo_surface_finish(surface.get());
  require_success(cairo_surface_status(surface.get()));
  file.commit();
}

Painter on_white(const Painter& painter) {
  return [painter](cairo_t* cr) {
    set_colour(cr, white);
    cairo_paint(cr);
    painter(cr);
  };
}

void write_svg(const Path& path, Size size, const Painter& painter) {
  AtomicFile file(path);
  const Surface surface(cairo_svg_surface_create_for_stream(
      write_to_stream, file.stream(), size.width * points_per_mm, size.height * points_per_mm));
  cairo_svg_surface_set_document_unit(surface.get(), CAIRO_SVG_UNIT_PT);
  paint(surface, points_per_mm, on_white(painter));
  finish(surface, file);
}

void require_small_bitmap(Size size, const PrintSettings& settings) {
  const std::int64_t width = pixels_for(size.width, settings);
  const std::int64_t height = pixels_for(size.height, settings);
  if (width * height <= most_png_pixels) return;
  throw TooLarge(
      std::format("a PNG of {} x {} pixels is past the limit of {} megapixels; lower --dpi", width,
                  height, most_png_pixels / 1'000'000));
}

void write_png(const Path& path, Size size, const PrintSettings& settings, const Painter& painter) {
  const Surface bitmap =
      new_bitmap(pixels_for(size.width, settings), pixels_for(size.height, settings));
  paint(bitmap, settings.dpi / mm_per_inch, on_white(painter));
  write_file(path, to_png(bitmap, settings.dpi));
}

}  // namespace

int write_pdf(const Path& path, const Printable& printable, const PrintSettings& settings,
              const Stop& stop) {
  const Grid grid = grid_of(bled_size(settings), settings.paper);
  AtomicFile file(path);
  const Surface surface(cairo_pdf_surface_create_for_stream(write_to_stream, file.stream(),
                                                            settings.paper.width * points_per_mm,
                                                            settings.paper.height * points_per_mm));
  cairo_surface_set_fallback_resolution(surface.get(), settings.dpi, settings.dpi);
  cairo_pdf_surface_set_metadata(surface.get(), CAIRO_PDF_METADATA_CREATOR, "decksat");
  // Without a date, the same seed gives the same file.
  cairo_pdf_surface_set_metadata(surface.get(), CAIRO_PDF_METADATA_CREATE_DATE, "");
  int pages = 0;
  const auto add_page = [&](const Painter& painter) {
    stop.check();
    paint(surface, points_per_mm, painter);
    cairo_surface_show_page(surface.get());
    ++pages;
  };
  const int cards = static_cast<int>(printable.faces.size());
  for (int first = 0; first < cards; first += grid.capacity()) {
    const int count = std::min(grid.capacity(), cards - first);
    add_page([&](cairo_t* cr) {
      for (int cell = 0; cell < count; ++cell) {
        paint_at(cr, grid.centre(cell),
                 [&](cairo_t* moved) { draw_face(moved, printable, first + cell, settings); });
      }
      if (settings.crop_marks) draw_crop_marks(cr, grid, settings);
    });
    if (!settings.backs) continue;
    add_page([&](cairo_t* cr) {
      for (int cell = 0; cell < count; ++cell) {
        paint_at(cr, grid.centre_behind(cell), [&](cairo_t* moved) { draw_back(moved, settings); });
      }
    });
  }
  for (int sheet = 0; settings.legend && sheet < legend_sheet_count(printable, settings.paper);
       ++sheet) {
    add_page([&](cairo_t* cr) { draw_legend_sheet(cr, printable, settings.paper, sheet); });
  }
  finish(surface, file);
  return pages;
}

std::vector<Path> write_card_files(const Path& pattern, FileFormat format,
                                   const Printable& printable, const PrintSettings& settings,
                                   const Stop& stop) {
  std::vector<Path> files;
  const auto add_file = [&](std::string_view suffix, Size size, const Painter& painter) {
    stop.check();
    files.push_back(pattern.parent_path() / std::format("{}-{}{}", pattern.stem().string(), suffix,
                                                        pattern.extension().string()));
    if (format == FileFormat::svg) {
      write_svg(files.back(), size, painter);
    } else {
      write_png(files.back(), size, settings, painter);
    }
  };
  const auto add_card = [&](std::string_view suffix, const Painter& painter) {
    const Size size = bled_size(settings);
    add_file(suffix, size,
             [&](cairo_t* cr) { paint_at(cr, {size.width / 2, size.height / 2}, painter); });
  };
  if (format == FileFormat::png) {
    require_small_bitmap(bled_size(settings), settings);
    if (settings.legend) require_small_bitmap(settings.paper, settings);
  }
  if (pattern.has_parent_path()) create_folders(pattern.parent_path());
  const std::size_t digits = std::to_string(printable.faces.size()).size();
  for (int card = 0; card < std::ssize(printable.faces); ++card) {
    add_card(std::format("{:0{}}", card + 1, digits),
             [&](cairo_t* cr) { draw_face(cr, printable, card, settings); });
  }
  if (settings.backs) add_card("back", [&](cairo_t* cr) { draw_back(cr, settings); });
  for (int sheet = 0; settings.legend && sheet < legend_sheet_count(printable, settings.paper);
       ++sheet) {
    add_file(std::format("legend-{}", sheet + 1), settings.paper,
             [&](cairo_t* cr) { draw_legend_sheet(cr, printable, settings.paper, sheet); });
  }
  return files;
}

}  // namespace decksat::drawing
