#pragma once

#include "drawing/pixels.hpp"

namespace decksat::drawing {

// Clip art has a plain surround, which would take room on a card. This cuts it down, and makes what
// is left of a white one clear. Null if the picture has none.
Pixels without_surround(const GdkPixbuf* pixels);

}  // namespace decksat::drawing
