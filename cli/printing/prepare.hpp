#pragma once

#include "operations/call.hpp"

namespace decksat::cli {

// Loading the drawing libraries takes longer than many a solve, so only the program decksat-print
// links them, with prepare.cpp. In decksat itself, hand_over.cpp becomes that program, with the
// same standard streams and the same `line` of words.
void prepare_to_draw(const std::vector<std::string>& line, const operations::Call& call);

}  // namespace decksat::cli
