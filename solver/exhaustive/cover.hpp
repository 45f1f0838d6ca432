#pragma once

#include <map>

#include "solver/counting/survey.hpp"
#include "solver/exhaustive/frame.hpp"
#include "solver/meter.hpp"

namespace decksat::exhaustive {

// Card types such that every deck of a cell has a card of one that is listed for its profile.
struct Cover {
  // The profiles are positions in the cell's list.
  std::map<Anchor, std::vector<int>, std::greater<>> profiles_of;
  // By profile: the count that refutes it without those types, unless it is the usual one.
  json::object counts;
};

// Nothing if a profile has too many card types. Requires the cell's profiles.
std::optional<Cover> cover_cell(const Question& question, const counting::OpenCell& open,
                                const Meter& meter, const Stop& stop, int threads);

}  // namespace decksat::exhaustive
