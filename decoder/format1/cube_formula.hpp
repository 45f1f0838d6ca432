#pragma once

#include "decoder/format1/frame.hpp"
#include "encoder/deck/formula.hpp"

namespace decksat::format1 {

// The decks of a frame that contain the prefix and answer the question.
DeckFormula encode_cube(const Question& question, const Frame& frame, const Prefix& prefix,
                        const AddableCards& forbidden);

}  // namespace decksat::format1
