#pragma once

#include <optional>
#include <string_view>

#include "drawing/colour_profile.hpp"

// What PNG and WebP files say about their pixels, where the decoders do not pass it on.
namespace decksat::drawing {

// The content of the first chunk with this name, or nothing.
std::string_view png_chunk(std::string_view file, std::string_view name);
std::string_view webp_chunk(std::string_view file, std::string_view name);

// The colour space that a PNG states by numbers, unless an ICC profile or sRGB outranks them.
std::optional<ColourSpace> png_colour_space(std::string_view file);

}  // namespace decksat::drawing
