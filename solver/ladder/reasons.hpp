#pragma once

#include <string>

#include "solver/ladder/counting_stage.hpp"
#include "solver/ladder/open_cells.hpp"

// What the ladder says when it has no deck.
namespace decksat {

// Requires that no stage has work left. "Impossible" only if each cell of the question is refuted.
Conclusion conclude(const CountingStage& counting, const OpenCells& cells);

// Sentences on the stages that have had a turn, and on what is still open.
std::string describe_tries(const CountingStage& counting, bool tried_constructions,
                           const OpenCells& cells);

std::string progress_line(const OpenCells& cells);

}  // namespace decksat
