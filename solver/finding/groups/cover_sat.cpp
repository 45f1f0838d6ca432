#include "encoder/orbits/cover_encoding.hpp"
#include "solver/finding/groups/cover_search.hpp"
#include "solver/sat/sat_solver.hpp"

namespace decksat::finding {

bool suits_sat(const orbits::Goal& goal, const std::vector<orbits::StarOrbit>& orbits) {
  constexpr std::size_t most_variables = 500;
  return goal.multiplicity.single() && !orbits.empty() && orbits.size() <= most_variables;
}

CoverResult solve_cover(const orbits::Action& action, const std::vector<orbits::StarOrbit>& orbits,
                        Random& random, std::int64_t& steps, const Stop& stop) {
  constexpr std::int64_t steps_to_start = 10'000;
  constexpr std::int64_t steps_per_literal = 10;
  constexpr std::int64_t fewest_conflicts = 50;
  const Cnf cnf = orbits::encode_cover(action, orbits);
  const std::int64_t steps_per_conflict = 1000 + (cnf.literals() / 10);
  // Runs are too short for lucky phases or inprocessing to pay.
  SatSolver solver(cnf, {.seed = random.next(), .options = {{"lucky", 0}, {"inprocessing", 0}}});
  const SatResult result =
      solver.solve(std::max(steps / steps_per_conflict, fewest_conflicts), stop);
  steps -= steps_to_start + (steps_per_literal * cnf.literals()) +
           (steps_per_conflict * solver.conflicts());
  stop.check();
  if (result.status == SatStatus::satisfiable) return {decode_cover(orbits, result.model)};
  return {.exhausted = result.status == SatStatus::unsatisfiable};
}

}  // namespace decksat::finding
