#include "drawing/image_chunks.hpp"

#include <cmath>
#include <cstdint>
#include <cstring>

namespace decksat::drawing {
namespace {

std::uint32_t word_at(std::string_view bytes, std::size_t at) {
  std::uint32_t word = 0;
  std::memcpy(&word, bytes.data() + at, sizeof word);
  return word;
}

}  // namespace

// After 8 bytes of signature, each chunk has its size, name, content and checksum.
std::string_view png_chunk(std::string_view file, std::string_view name) {
  for (std::size_t at = 8; at + 8 <= file.size();) {
    const std::size_t size = GUINT32_FROM_BE(word_at(file, at));
    if (file.substr(at + 4, 4) == name) return file.substr(at + 8, size);
    at += 12 + size;
  }
  return {};
}

// After 12 bytes of header, each chunk has its name, size and content, padded to an even length.
std::string_view webp_chunk(std::string_view file, std::string_view name) {
  for (std::size_t at = 12; at + 8 <= file.size();) {
    const std::size_t size = GUINT32_FROM_LE(word_at(file, at + 4));
    if (file.substr(at, 4) == name) return file.substr(at + 8, size);
    at += 8 + size + (size % 2);
  }
  return {};
}

std::optional<ColourSpace> png_colour_space(std::string_view file) {
  if (const std::string_view codes = png_chunk(file, "cICP"); codes.size() == 4)
    return colour_space_coded(codes[0] & 0xFF, codes[1] & 0xFF);
  if (!png_chunk(file, "iCCP").empty() || !png_chunk(file, "sRGB").empty()) return std::nullopt;
  const std::string_view gamma = png_chunk(file, "gAMA");
  const std::string_view primaries = png_chunk(file, "cHRM");
  if (gamma.empty() && primaries.empty()) return std::nullopt;
  const auto fraction = [](std::string_view chunk, std::size_t place) {
    return GUINT32_FROM_BE(word_at(chunk, 4 * place)) / 100'000.0;
  };
  ColourSpace space;
  if (primaries.size() == 4 * space.chromaticities.size()) {
    for (std::size_t place = 0; place < space.chromaticities.size(); ++place)
      space.chromaticities[place] = fraction(primaries, place);
  }
  // Programs write a gamma of 2.2 for sRGB.
  const double exponent =
      gamma.size() == 4 && fraction(gamma, 0) > 0 ? 1 / fraction(gamma, 0) : 2.2;
  if (std::abs(exponent - 2.2) > 0.05) space.curve = {exponent, 1};
  return space;
}

}  // namespace decksat::drawing
