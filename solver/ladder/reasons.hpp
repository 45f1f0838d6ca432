#pragma once

#include <string>

#include "solver/ladder/counting_stage.hpp"
#include "solver/ladder/open_cells.hpp"

// What the ladder says when it has no deck.
namespace decksat {

// Once no stage has work left and none has found a deck: why that is no refutation, if it is none.
std::optional<std::string> what_is_left_open(const CountingStage& counting, const OpenCells& cells);

Conclusion refutation(const CountingStage& counting, const OpenCells& cells,
                      const CheckedRefutation& checked);

// Sentences on the stages that have had a turn, and on what is still open.
std::string describe_tries(const CountingStage& counting, bool tried_constructions,
                           const OpenCells& cells);

std::string progress_line(const OpenCells& cells);

}  // namespace decksat
