#pragma once

#include "instances/answer.hpp"
#include "instances/method.hpp"
#include "instances/question.hpp"
#include "solver/effort.hpp"

namespace decksat {

struct ProvedAnswer : Answer {
  // For a refutation that is to be stored: what the checker needs under the keys of these names.
  json::object cells;
  json::array formulas;
  // In place of those, if the proofs in the certificate's folder are of format 1: its "rules".
  std::string rules_of_format_1;
};

// Gives the stages of the method their turns, as solver/schedule/scheduler.cpp describes.
// A deck has passed the checker, and a refutation's proofs have been checked. When the effort's
// stop fires, the answer is "unknown" with what was tried.
ProvedAnswer solve(const Question& question, Method method = Method::automatic,
                   const Effort& effort = {});

// Counting and, with the method `automatic`, cited results: no search. "Impossible" or "unknown".
ProvedAnswer refute_without_search(const Question& question, Method method, const Stop& stop = {},
                                   std::int64_t most_ticks = Range::unbounded);

}  // namespace decksat
