#pragma once

#include "solver/census/augmentation.hpp"
#include "solver/counting/survey.hpp"

namespace decksat::census {

// Each deck of the cell belongs to one, by its greatest type of card. Throws TooLarge if the cell
// is past the limits of the search.
std::vector<Frame> frames_of(const Question& question, const counting::OpenCell& open,
                             const Meter& meter);

// A job for a thread, and the unit of sharding and resuming.
struct Part {
  const Frame* frame = nullptr;
  std::vector<Cube> cubes;

  void list(const Augmenter::DeckSink& visit, Balance& balance, const Meter& meter) const;
};

// Visits parts that hold each class of the frames once. They are the same every time, and a
// stored census relies on that.
void for_each_part(const std::vector<Frame>& frames, const Meter& meter,
                   const std::function<void(Part)>& visit);

}  // namespace decksat::census
