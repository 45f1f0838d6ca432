#pragma once

#include "instances/cost_estimate.hpp"
#include "solver/solve.hpp"

namespace decksat {

// Samples until the effort's stop fires or the estimate has settled. Requires a bounded question.
CostEstimate estimate_refutation(const Question& question, Method method, const Effort& effort);

}  // namespace decksat
