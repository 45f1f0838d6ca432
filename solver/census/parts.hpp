#pragma once

#include <string_view>

#include "solver/census/part.hpp"
#include "solver/counting/survey.hpp"

namespace decksat::census {

// Names the way in which a cell is split: the list of its parts, which classes each holds, and the
// terms of their balance. Any change to those needs a new name, for a stored census goes on from
// its unfinished cells, and adds up its shards, only under the name that they were made with.
inline constexpr std::string_view split_name = "augmentation-3";

// Visits parts that hold each class of the cell once, and perhaps some of other profiles. They are
// the same every time, and a stored census relies on that. Throws TooLarge if the cell is past the
// limits of the search.
void for_each_part(const Question& question, const counting::OpenCell& open, const Meter& meter,
                   const PartSink& visit);

}  // namespace decksat::census
