#pragma once

#include "encoder/deck/formula.hpp"

namespace decksat::cnf {

// Assumptions of which each model meets one: a part, and then values of its deciding variables. It
// splits until there are more than `width`, or none can be split. May throw Stopped.
std::vector<Lits> split_into_cubes(const DeckFormula& formula, std::int64_t width,
                                   const Stop& stop);

}  // namespace decksat::cnf
