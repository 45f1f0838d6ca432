#pragma once

#include <span>

#include "set/encoder/layout_cnf.hpp"

namespace decksat::set_game {

// Throws Rejected unless a symmetry takes each slice, or core, that the case allows to a start.
// It shares no list of sets, of symmetries or of layouts with the code that lists the starts.
void require_starts_cover(int options, SliceCase refuted, std::span<const SliceStart> starts,
                          const Stop& stop = {});

}  // namespace decksat::set_game
