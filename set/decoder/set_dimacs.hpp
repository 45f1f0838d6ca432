#pragma once

#include <string>

#include "decoder/solver_output.hpp"
#include "encoder/dimacs.hpp"
#include "set/model/free_question.hpp"

// The round trip through another SAT solver.
namespace decksat::set_game {

// DIMACS that is satisfiable exactly when the question's size can hold no set.
std::string export_dimacs(const FreeQuestion& question, bool break_symmetry, const Stop& stop = {});

FreeQuestion question_of_dimacs(const DimacsFile& file);

// A model that is no such layout is an Error. A bare "unsatisfiable" is unknown.
FreeAnswer decode_layout(const DimacsFile& file, const SatResult& result);

}  // namespace decksat::set_game
