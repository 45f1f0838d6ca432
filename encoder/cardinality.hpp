#pragma once

#include "encoder/cnf.hpp"
#include "support/range.hpp"

// Counting true literals. A literal that is listed twice counts twice.
// Stored certificates depend on these exact clauses: add a function rather than change one.
namespace decksat {

// A number in unary, known up to a cap.
class Count {
 public:
  // thresholds[k] says that the number is more than k.
  explicit Count(Lits thresholds = {}) : thresholds_(std::move(thresholds)) {}

  // Equivalent to "the number is at least `bound`". Requires bound <= the cap.
  Lit at_least(std::int64_t bound) const {
    if (bound <= 0) return always;
    return bound > size() ? never : thresholds_[bound - 1];
  }
  // Requires bound < the cap.
  Lit at_most(std::int64_t bound) const { return bound >= size() ? always : ~at_least(bound + 1); }
  int size() const { return static_cast<int>(thresholds_.size()); }

 private:
  Lits thresholds_;
};

// The sum of two counts that are known up to `cap`: one node of a totalizer.
Count add_counts(Cnf& cnf, const Count& left, const Count& right, int cap);

// Known up to `cap`, by the formula's kind of counter: a totalizer (Bailleux and Boufkhad), a
// sequential counter (Sinz), or a sorting network (Batcher).
Count count_true(Cnf& cnf, std::span<const Lit> lits, int cap);

void require_at_most_one(Cnf& cnf, std::span<const Lit> lits);
void require_exactly_one(Cnf& cnf, std::span<const Lit> lits);
// The number of true literals lies in `allowed`.
void require_count(Cnf& cnf, std::span<const Lit> lits, Range allowed);

}  // namespace decksat
