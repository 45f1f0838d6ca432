#pragma once

#include "instances/objective.hpp"
#include "solver/solve.hpp"

namespace decksat {

struct Optimum {
  // With the best deck that was found, if any.
  ProvedAnswer answer;
  // What all better values were refuted by; `none` if the deck is not proved optimal.
  Evidence refuted_by = Evidence::none;
  // The better values that are neither reached nor refuted.
  Range open{1, 0};

  bool optimal() const { return refuted_by != Evidence::none; }
};

// Throws Error if a question to maximize has no upper bound.
Optimum optimize(const Question& question, Objective objective, Method method,
                 const Effort& effort);

}  // namespace decksat
