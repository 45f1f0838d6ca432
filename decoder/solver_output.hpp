#pragma once

#include <string_view>

#include "encoder/cnf.hpp"

namespace decksat {

enum class SatStatus { satisfiable, unsatisfiable, undecided };

struct SatResult {
  SatStatus status = SatStatus::undecided;
  // Meaningful only when satisfiable.
  Model model;
};

// Reads what a solver printed for a formula with `variables` variables: competition style
// ("s SATISFIABLE", then "v" lines, of SAT or pseudo-Boolean solvers), QDIMACS ("s cnf 1", then "V"
// lines), or that of MiniSat, Glucose or z3. The result is the solver's claim, unchecked. Anything
// else is an Error that names `source` and the line.
SatResult parse_solver_output(std::string_view text, std::string_view source, int variables);

}  // namespace decksat
