#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

namespace decksat::counting {

// coefficients . x <= bound, or = bound.
struct LinearConstraint {
  std::vector<std::int64_t> coefficients;
  std::int64_t bound = 0;
  bool exact = false;
  // What a term of a certificate calls it.
  std::string_view name;
  std::vector<std::int64_t> numbers;
};

// Constraints on numbers x >= 0.
using LinearSystem = std::vector<LinearConstraint>;

// Both are approximate, and at most one is not empty.
struct Relaxation {
  // A solution.
  std::vector<double> point;
  // By constraint: weights with which they add up to a contradiction.
  std::vector<double> weights;
};

// The simplex method. Requires at least one constraint.
Relaxation relax(const LinearSystem& system);

}  // namespace decksat::counting
