#include "drawing/bitmap_file.hpp"

#include <gif_lib.h>
#include <libexif/exif-data.h>
#include <libheif/heif_cxx.h>
#include <turbojpeg.h>
#include <webp/decode.h>

#include <algorithm>
#include <cmath>
#include <format>
#include <span>

#include "drawing/image_chunks.hpp"
#include "support/error.hpp"

namespace decksat::drawing {
namespace {

const guchar* data_of(std::string_view bytes) {
  return reinterpret_cast<const guchar*>(bytes.data());
}

bool is_too_large(Size size) {
  return size.width * size.height > most_image_pixels;
}

void require_few_pixels(Size size) {
  if (!is_too_large(size)) return;
  throw TooLarge(std::format("{} x {} pixels is more than the limit of {} megapixels", size.width,
                             size.height, most_image_pixels / 1'000'000));
}

Pixels clear_pixels(int width, int height) {
  require_few_pixels({1.0 * width, 1.0 * height});
  if (width < 1 || height < 1) throw Error("it holds no image");
  Pixels pixels = owned_pixels(gdk_pixbuf_new(GDK_COLORSPACE_RGB, TRUE, 8, width, height));
  gdk_pixbuf_fill(pixels.get(), 0);
  return pixels;
}

struct Decoding {
  int longest_side = 0;
  // As the header states it.
  Size size;
  // The colours of the pixels, as the file states them in one way or the other.
  std::string icc_profile;
  std::optional<ColourSpace> colour_space;
};

// Called between the header and the pixels. A size of 0 ends the decoding, and a smaller size
// lets the JPEG decoder skip most of its work.
void choose_decoded_size(GdkPixbufLoader* loader, int width, int height, Decoding* decoding) {
  decoding->size = {static_cast<double>(width), static_cast<double>(height)};
  if (is_too_large(decoding->size)) {
    gdk_pixbuf_loader_set_size(loader, 0, 0);
  } else if (std::max(width, height) > decoding->longest_side) {
    const Size size = scaled_to(decoding->size, decoding->longest_side);
    gdk_pixbuf_loader_set_size(loader, static_cast<int>(size.width), static_cast<int>(size.height));
  }
}

// The decoders take a file that is cut short, and leave the rest of the picture blank.
bool has_end_marker(std::string_view bytes, std::string_view type) {
  if (type == "png") return bytes.rfind("IEND") != std::string_view::npos;
  // Step over the segments before the pixels, as a thumbnail there has an end of its own.
  const auto byte = [&](std::size_t at) { return static_cast<unsigned char>(bytes[at]); };
  std::size_t at = 2;
  while (at + 4 <= bytes.size() && byte(at) == 0xFF && byte(at + 1) != 0xDA) {
    at += byte(at + 1) == 0xFF ? 1 : 2 + (byte(at + 2) * 256) + byte(at + 3);
  }
  return bytes.find("\xFF\xD9", at) != std::string_view::npos;
}

Pixels decode_png_or_jpeg(std::string_view bytes, const char* type, Decoding& decoding) {
  GlibFailure failure;
  const Owned<GdkPixbufLoader, g_object_unref> loader(
      gdk_pixbuf_loader_new_with_type(type, failure.slot()));
  failure.check();
  g_signal_connect_data(loader.get(), "size-prepared", G_CALLBACK(choose_decoded_size), &decoding,
                        nullptr, GConnectFlags{});
  if (gdk_pixbuf_loader_write(loader.get(), data_of(bytes), bytes.size(), failure.slot()) != 0)
    gdk_pixbuf_loader_close(loader.get(), failure.slot());
  require_few_pixels(decoding.size);
  failure.check();
  if (!has_end_marker(bytes, type)) throw Error("it is cut short");
  GdkPixbuf* const decoded = gdk_pixbuf_loader_get_pixbuf(loader.get());
  if (decoded == nullptr) throw Error("it holds no image");
  if (const char* const base64 = gdk_pixbuf_get_option(decoded, "icc-profile")) {
    gsize size = 0;
    const Owned<guchar, g_free> profile(g_base64_decode(base64, &size));
    decoding.icc_profile.assign(profile.get(), profile.get() + size);
  }
  return Pixels(static_cast<GdkPixbuf*>((g_object_ref)(decoded)));
}

Pixels shrunk_to(const Pixels& pixels, Size size) {
  return owned_pixels(gdk_pixbuf_scale_simple(pixels.get(), static_cast<int>(size.width),
                                              static_cast<int>(size.height), GDK_INTERP_BILINEAR));
}

// gdk-pixbuf turns inks into RGB by a rule of thumb, and a profile needs the inks themselves.
// Returns whether the JPEG has any.
bool redo_cmyk_jpeg(std::string_view bytes, const Decoding& decoding, Pixels& pixels) {
  if (decoding.icc_profile.empty() || !is_cmyk_profile(decoding.icc_profile)) return false;
  const Pixels inks =
      clear_pixels(static_cast<int>(decoding.size.width), static_cast<int>(decoding.size.height));
  const Owned<void, tjDestroy> decoder(tjInitDecompress());
  if (tjDecompress2(decoder.get(), data_of(bytes), bytes.size(), gdk_pixbuf_get_pixels(inks.get()),
                    0, gdk_pixbuf_get_rowstride(inks.get()), 0, TJPF_CMYK, 0) != 0) {
    return false;
  }
  convert_cmyk_to_srgb(inks.get(), decoding.icc_profile);
  Pixels converted = shrunk_to(inks, size_of(pixels.get()));
  gdk_pixbuf_copy_options(pixels.get(), converted.get());
  pixels = std::move(converted);
  return true;
}

int read_gif_bytes(GifFileType* gif, GifByteType* to, int size) {
  auto& rest = *static_cast<std::string_view*>(gif->UserData);
  const std::size_t copied = rest.copy(reinterpret_cast<char*>(to), size);
  rest.remove_prefix(copied);
  return static_cast<int>(copied);
}

void close_gif(GifFileType* gif) {
  DGifCloseFile(gif, nullptr);
}

// The profile is in the blocks that continue an extension with this name.
std::string icc_profile_of(const SavedImage& frame) {
  std::string profile;
  bool is_inside = false;
  for (const ExtensionBlock& block : std::span(frame.ExtensionBlocks, frame.ExtensionBlockCount)) {
    const std::string_view content(reinterpret_cast<const char*>(block.Bytes), block.ByteCount);
    if (block.Function != CONTINUE_EXT_FUNC_CODE) {
      is_inside = content == "ICCRGBG1012";
    } else if (is_inside) {
      profile += content;
    }
  }
  return profile;
}

// Its first frame. gdk-pixbuf's own decoder is a plug-in, which a moved program does not find.
Pixels decode_gif(std::string_view bytes, Decoding& decoding) {
  int failure = 0;
  const Owned<GifFileType, close_gif> gif(DGifOpen(&bytes, read_gif_bytes, &failure));
  if (gif) require_few_pixels({1.0 * gif->SWidth, 1.0 * gif->SHeight});
  if (!gif || DGifSlurp(gif.get()) != GIF_OK || gif->ImageCount < 1)
    throw Error("it is damaged or cut short");
  const SavedImage& frame = *gif->SavedImages;
  decoding.icc_profile = icc_profile_of(frame);
  const GifImageDesc& place = frame.ImageDesc;
  const ColorMapObject* const palette = place.ColorMap != nullptr ? place.ColorMap : gif->SColorMap;
  GraphicsControlBlock control{.TransparentColor = NO_TRANSPARENT_COLOR};
  DGifSavedExtensionToGCB(gif.get(), 0, &control);
  Pixels pixels = clear_pixels(place.Width, place.Height);
  const GifByteType* entry = frame.RasterBits;
  for_each_pixel(pixels.get(), [&](guchar* pixel) {
    const int number = *entry++;
    if (palette == nullptr || number >= palette->ColorCount || number == control.TransparentColor)
      return;
    const GifColorType colour = palette->Colors[number];
    std::ranges::copy(std::array<guchar, 4>{colour.Red, colour.Green, colour.Blue, 255}, pixel);
  });
  return pixels;
}

Pixels decode_webp(std::string_view bytes) {
  WebPBitstreamFeatures features{};
  if (WebPGetFeatures(data_of(bytes), bytes.size(), &features) == VP8_STATUS_OK) {
    if (features.has_animation != 0) throw Error("it is an animation; save one frame of it");
    Pixels pixels = clear_pixels(features.width, features.height);
    if (WebPDecodeRGBAInto(data_of(bytes), bytes.size(), gdk_pixbuf_get_pixels(pixels.get()),
                           gdk_pixbuf_get_byte_length(pixels.get()),
                           gdk_pixbuf_get_rowstride(pixels.get())) != nullptr) {
      return pixels;
    }
  }
  throw Error("it is damaged or cut short");
}

void note_colours(const heif_image_handle* image, Decoding& decoding) {
  decoding.icc_profile.resize(heif_image_handle_get_raw_color_profile_size(image));
  if (!decoding.icc_profile.empty()) {
    heif_image_handle_get_raw_color_profile(image, decoding.icc_profile.data());
    return;
  }
  heif_color_profile_nclx* codes = nullptr;
  if (heif_image_handle_get_nclx_color_profile(image, &codes).code != heif_error_Ok) return;
  const Owned<heif_color_profile_nclx, heif_nclx_color_profile_free> owner(codes);
  decoding.colour_space =
      colour_space_coded(codes->color_primaries, codes->transfer_characteristics);
}

// libheif turns the image itself.
Pixels decode_heif(std::string_view bytes, Decoding& decoding) try {
  heif::Context context;
  context.read_from_memory_without_copy(bytes.data(), bytes.size());
  heif::ImageHandle handle = context.get_primary_image_handle();
  require_few_pixels({1.0 * handle.get_width(), 1.0 * handle.get_height()});
  note_colours(handle.get_raw_image_handle(), decoding);
  const heif::Image image = handle.decode_image(heif_colorspace_RGB, heif_chroma_interleaved_RGBA);
  int stride = 0;
  const guchar* const plane = image.get_plane(heif_channel_interleaved, &stride);
  const Pixels borrowed = owned_pixels(gdk_pixbuf_new_from_data(
      plane, GDK_COLORSPACE_RGB, TRUE, 8, image.get_width(heif_channel_interleaved),
      image.get_height(heif_channel_interleaved), stride, nullptr, nullptr));
  return owned_pixels(gdk_pixbuf_copy(borrowed.get()));
} catch (const heif::Error& failure) {
  throw Error(failure.get_message());
}

// gdk-pixbuf reads the orientation only from a JPEG. In PNG and WebP the Exif is a chunk.
void note_orientation(GdkPixbuf* pixels, std::string_view chunk) {
  using std::string_view_literals::operator""sv;
  constexpr std::string_view prefix = "Exif\0\0"sv;
  constexpr std::size_t longest_exif = 0xFFF0;
  const std::string exif =
      std::string(chunk.starts_with(prefix) ? "" : prefix).append(chunk.substr(0, longest_exif));
  const Owned<ExifData, exif_data_unref> data(exif_data_new_from_data(data_of(exif), exif.size()));
  const ExifEntry* const entry =
      exif_content_get_entry(data->ifd[EXIF_IFD_0], EXIF_TAG_ORIENTATION);
  if (entry == nullptr || entry->size < 2) return;
  const ExifShort orientation = exif_get_short(entry->data, exif_data_get_byte_order(data.get()));
  gdk_pixbuf_set_option(pixels, "orientation", std::to_string(orientation).c_str());
}

}  // namespace

Size scaled_to(Size size, double longest_side) {
  const double scale = longest_side / std::max(size.width, size.height);
  return {std::max(1.0, std::round(size.width * scale)),
          std::max(1.0, std::round(size.height * scale))};
}

std::optional<Bitmap> decode_bitmap(std::string_view bytes, int longest_side) {
  const auto has_at = [&](std::size_t at, std::string_view mark) {
    return bytes.size() > at && bytes.substr(at).starts_with(mark);
  };
  Decoding decoding{longest_side};
  Bitmap bitmap{.is_photo = has_at(0, "\xFF\xD8\xFF") || has_at(4, "ftyp")};
  Pixels& pixels = bitmap.pixels;
  std::string_view exif;
  if (has_at(4, "ftyp")) {
    pixels = decode_heif(bytes, decoding);
  } else if (bitmap.is_photo) {
    pixels = decode_png_or_jpeg(bytes, "jpeg", decoding);
    bitmap.was_corrected = redo_cmyk_jpeg(bytes, decoding, pixels);
  } else if (has_at(0, "\x89PNG")) {
    pixels = decode_png_or_jpeg(bytes, "png", decoding);
    exif = png_chunk(bytes, "eXIf");
    decoding.colour_space = png_colour_space(bytes);
  } else if (has_at(0, "RIFF") && has_at(8, "WEBPVP8")) {
    pixels = decode_webp(bytes);
    exif = webp_chunk(bytes, "EXIF");
    decoding.icc_profile = webp_chunk(bytes, "ICCP");
    bitmap.is_photo = webp_chunk(bytes, "VP8L").empty();
  } else if (has_at(0, "GIF8")) {
    pixels = decode_gif(bytes, decoding);
  } else {
    return std::nullopt;
  }
  const Size size = decoding.size.width > 0 ? decoding.size : size_of(pixels.get());
  bitmap.was_shrunk = std::max(size.width, size.height) > longest_side;
  if (bitmap.was_shrunk && decoding.size.width == 0)
    pixels = shrunk_to(pixels, scaled_to(size, longest_side));
  if (decoding.colour_space) {
    bitmap.was_corrected |= convert_to_srgb(pixels.get(), *decoding.colour_space);
  } else if (!decoding.icc_profile.empty()) {
    bitmap.was_corrected |= convert_to_srgb(pixels.get(), decoding.icc_profile);
  }
  // Drawings keep their sharp edges. A large file that hardly compresses is a photo too.
  if (bitmap.was_shrunk && 2.0 * std::ssize(bytes) > size.width * size.height)
    bitmap.is_photo = true;
  if (!exif.empty()) note_orientation(pixels.get(), exif);
  Pixels upright = owned_pixels(gdk_pixbuf_apply_embedded_orientation(pixels.get()));
  bitmap.was_corrected |= upright != pixels;
  pixels = std::move(upright);
  return bitmap;
}

}  // namespace decksat::drawing
