#pragma once

#include <cstdint>
#include <vector>

namespace decksat::format1 {

// coefficients . x <= bound, or = bound.
struct LinearConstraint {
  std::vector<std::int64_t> coefficients;
  std::int64_t bound = 0;
  bool exact = false;
};

// Constraints on numbers x >= 0, which imply that the numbers add up to at most `total`.
struct LinearSystem {
  std::vector<LinearConstraint> constraints;
  std::int64_t total = 0;
};

// Whether the constraints, added up with these weights, contradict x >= 0: Farkas' lemma, in whole
// numbers. It is the only step that a refutation rests on.
bool is_farkas_certificate(const LinearSystem& system, const std::vector<std::int64_t>& weights);

struct Relaxation {
  // Set only if a Farkas certificate passed the exact check.
  bool refuted = false;
  // An approximate solution; empty if none was found.
  std::vector<double> point;
};

// The simplex method. It is written out here, and is not a library's, because `verify` must take
// the very same steps in every later release. Requires at least one constraint.
Relaxation relax(const LinearSystem& system);

}  // namespace decksat::format1
