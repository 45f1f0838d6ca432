#pragma once

#include "solver/census/part.hpp"
#include "solver/counting/survey.hpp"

namespace decksat::census {

// Visits parts that hold each class of the cell once, and perhaps some of other profiles. They are
// the same every time, and a stored census relies on that. Throws TooLarge if the cell is past the
// limits of the search.
void for_each_part(const Question& question, const counting::OpenCell& open, const Meter& meter,
                   const PartSink& visit);

}  // namespace decksat::census
