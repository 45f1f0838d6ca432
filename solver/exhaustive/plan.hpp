#pragma once

#include "solver/exhaustive/cover.hpp"
#include "solver/exhaustive/tree_maker.hpp"

namespace decksat::exhaustive {

struct PlannedCase {
  Frame frame;
  SampledTree cost;
};

// The cases for one anchor of a cover: one anchored frame for all its profiles, or a labelled frame
// for each, whichever samples cheaper. The same every time. `glimpse` gets the decks that it meets.
std::vector<PlannedCase> plan_anchor(const Question& question, const counting::OpenCell& open,
                                     const Anchor& anchor, const std::vector<int>& profiles,
                                     const std::function<void(const Deck&)>& glimpse,
                                     const Meter& meter);

}  // namespace decksat::exhaustive
