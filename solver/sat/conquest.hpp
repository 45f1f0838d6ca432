#pragma once

#include <functional>
#include <optional>

#include "encoder/deck/formula.hpp"
#include "solver/exhaustive/cell_search.hpp"
#include "solver/sat/sat_solver.hpp"

namespace decksat {

// No search builds a larger formula, so that it stays near 300 MB and can be stopped in time.
inline constexpr double most_search_literals = 4e6;

// One formula for CaDiCaL, refined by each card that can be added to a deck that is to be maximal.
class Conquest {
 public:
  using Encoding = std::function<DeckFormula(const AddableCards&)>;
  Conquest(const Question& question, Encoding encode, SatSettings settings)
      : question_(&question), encode_(std::move(encode)), settings_(std::move(settings)) {}

  // `unfinished` if the budget ends first. A proof is kept at `proof`, if given. May throw Stopped.
  SearchResult decide(std::int64_t conflicts, const std::optional<Path>& proof, const Meter& meter,
                      const Stop& stop);

  const std::vector<Card>& addable() const { return addable_; }

 private:
  const Question* question_;
  Encoding encode_;
  SatSettings settings_;
  std::vector<Card> addable_;
};

}  // namespace decksat
