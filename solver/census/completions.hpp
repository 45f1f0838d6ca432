#pragma once

#include <functional>

#include "solver/exhaustive/position.hpp"
#include "solver/meter.hpp"

namespace decksat::census {

// The last cards of a deck. It lists the cards that can follow a cube once, and each level filters
// that list. One thread's own.
class Completions {
 public:
  using Sink = std::function<void(const exhaustive::Position&)>;

  // Visits the decks that hold the cube: of those that differ only in twins, one or a few. False,
  // with none visited, if more than `most` cards with one symbol of the anchor can follow.
  bool for_each(exhaustive::Position& position, std::size_t most, const Sink& visit,
                const Meter& meter);

 private:
  void extend(exhaustive::Position& position, const Sink& visit);

  // By number of cards in the cube.
  std::array<std::vector<SymbolSet>, CardSet::capacity + 1> next_cards_;
  std::int64_t steps_ = 0;
};

}  // namespace decksat::census
