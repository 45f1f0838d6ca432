#pragma once

#include <array>
#include <string_view>

#include "drawing/pixels.hpp"

// Cards are drawn in sRGB. Little CMS converts the pictures that state another colour space, such
// as the Display P3 of phones.
namespace decksat::drawing {

// A colour space that a file states by numbers.
struct ColourSpace {
  // The CIE x and y of white, red, green and blue.
  std::array<double, 8> chromaticities{0.3127, 0.329, 0.64, 0.33, 0.3, 0.6, 0.15, 0.06};
  // The ICC's parametric curve of type 4, from a stored value to light. These are sRGB's.
  std::array<double, 5> curve{2.4, 1 / 1.055, 0.055 / 1.055, 1 / 12.92, 0.04045};
};

// From the code points of ITU-T H.273, as in HEIC's nclx and PNG's cICP. HDR is an Error.
ColourSpace colour_space_coded(int primaries, int transfer);

// These return whether the pixels needed any change. A damaged profile is an Error.
bool convert_to_srgb(GdkPixbuf* pixels, const ColourSpace& space);
bool convert_to_srgb(GdkPixbuf* pixels, std::string_view icc_profile);

bool is_cmyk_profile(std::string_view icc_profile);
// The four channels of `pixels` hold inks as JPEG stores them, and become opaque sRGB.
void convert_cmyk_to_srgb(GdkPixbuf* pixels, std::string_view icc_profile);

}  // namespace decksat::drawing
