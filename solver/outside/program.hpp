#pragma once

#include "solver/export.hpp"

namespace decksat {

// Runs a line of sh on the question's formula, whose file takes the place of each "{}", or else
// goes at the end. A deck is checked; a bare "unsatisfiable" is unknown. When the effort's stop
// fires, all that the command started is killed. Output that is no result is an Error.
Answer solve_by_program(const Question& question, const std::string& command,
                        const ExportStyle& style, const Effort& effort);

}  // namespace decksat
