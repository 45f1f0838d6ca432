// How many cards each symbol is on.
#include "encoder/cardinality.hpp"
#include "encoder/deck/constraints.hpp"

namespace decksat {

void require_multiplicities(Cnf& cnf, const Incidence& matrix, Range allowed,
                            const std::optional<Profile>& profile) {
  for (int symbol = 0; symbol < matrix.columns(); ++symbol)
    require_count(cnf, matrix.column(symbol), allowed);
  if (!profile) return;
  std::vector<Count> counts;
  counts.reserve(matrix.columns());
  for (int symbol = 0; symbol < matrix.columns(); ++symbol) {
    counts.push_back(count_true(cnf, matrix.column(symbol), profile->rbegin()->first + 1));
  }
  std::int64_t listed = 0;
  for (const auto& [multiplicity, symbols] : *profile) {
    Lits with_it;
    for (const Count& count : counts) {
      with_it.push_back(both(cnf, count.at_least(multiplicity), count.at_most(multiplicity)));
    }
    require_count(cnf, with_it, Range::only(symbols));
    listed += symbols;
  }
  if (listed != matrix.columns()) cnf.add({});
}

}  // namespace decksat
