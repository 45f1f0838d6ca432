#pragma once

#include <string>

#include "instances/question.hpp"
#include "support/stop.hpp"

namespace decksat {

// DIMACS that is satisfiable exactly when a deck answers the question. One cell is encoded from the
// axioms alone; of several, those that the basic counting rules leave. Throws Error if the question
// is unbounded, and TooLarge, with the size, before it builds a formula past the limit.
std::string encode_question(const Question& question, bool break_symmetry, const Stop& stop = {});

// Throws that TooLarge if `literals` is past the limit.
void require_exportable(double literals);

}  // namespace decksat
