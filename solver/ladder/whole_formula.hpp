#pragma once

#include "solver/sat/conquest.hpp"

namespace decksat {

// One formula for a whole cell. It suits given cards, and cells that are too large to split.
class WholeFormula {
 public:
  WholeFormula(const SearchTask& task, Cell cell, std::uint64_t seed);

  // Whether the formula is within most_search_literals.
  bool fits() const { return fits_; }
  // Starts afresh, with twice the budget of the last try. May throw Stopped.
  SearchResult try_again(const Meter& meter, const Stop& stop);

 private:
  const SearchTask& task_;
  Cell cell_;
  bool fits_;
  Conquest conquest_;
  std::int64_t conflicts_ = 1000;
};

}  // namespace decksat
