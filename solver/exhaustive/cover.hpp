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

// Two ways to hold the decks that have a card of one type. Either is enough.
struct AnchorFrames {
  // One case for all its profiles. It may hold decks of other profiles too.
  Frame anchored;
  // One for each, in their order.
  std::vector<Frame> labelled;
};

// `profiles` are as in a Cover.
AnchorFrames frames_of(const counting::OpenCell& open, const Anchor& anchor,
                       const std::vector<int>& profiles);

// The proof of a cell by these cases, which hold a way for each anchor, and the cover's counts.
json::object cell_proof(Cell cell, const std::vector<AnchorCase>& cases, json::object counts);

}  // namespace decksat::exhaustive
