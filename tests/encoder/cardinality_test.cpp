#include "encoder/cardinality.hpp"

#include <bit>
#include <catch2/catch_test_macros.hpp>

#include "encoder/lexicographic.hpp"
#include "solver/sat/sat_solver.hpp"

namespace decksat {
namespace {

bool allows(SatSolver& solver, const Lits& lits, unsigned values) {
  Lits assumptions;
  for (std::size_t i = 0; i < lits.size(); ++i) {
    assumptions.push_back((values >> i & 1) != 0 ? lits[i] : ~lits[i]);
  }
  return solver.solve(no_conflict_limit, {}, assumptions).status == SatStatus::satisfiable;
}

TEST_CASE("a count allows exactly its range, with constants and repeats") {
  for (int size = 0; size <= 9; size += 3) {
    for (int low = 0; low <= size + 2; ++low) {
      for (int high = low; high <= size + 3; ++high) {
        Cnf cnf;
        const Lits variables = cnf.new_variables(size);
        Lits counted = variables;
        counted.insert(counted.end(), {always, never, size > 0 ? variables[0] : never});
        require_count(cnf, counted, {low, high});
        SatSolver solver(cnf);
        for (unsigned values = 0; values < 1U << size; ++values) {
          const int count = std::popcount(values) + 1 + static_cast<int>(values & 1);
          REQUIRE(allows(solver, variables, values) == (low <= count && count <= high));
        }
      }
    }
  }
}

TEST_CASE("lexicographic order agrees with the order of numbers") {
  Cnf cnf;
  const Lits bits = cnf.new_variables(6);
  require_lex_at_least(cnf, Lits{bits[2], bits[1], bits[0]}, Lits{bits[5], bits[4], bits[3]});
  SatSolver solver(cnf);
  for (unsigned values = 0; values < 64; ++values) {
    REQUIRE(allows(solver, bits, values) == ((values & 7) >= values >> 3));
  }
}

TEST_CASE("a proof matches the formula even when loading derives clauses") {
  Cnf cnf;
  const Lits x = cnf.new_variables(12);
  cnf.add({x[0]});
  cnf.add({~x[0], x[1], x[1]});
  require_count(cnf, x, {7, 12});
  require_count(cnf, negated(x), {6, 12});
  CHECK(solve_with_proof(cnf, no_conflict_limit, {}).status == SatStatus::unsatisfiable);
  cnf.add({});
  CHECK(solve_with_proof(cnf, no_conflict_limit, {}).status == SatStatus::unsatisfiable);
}

}  // namespace
}  // namespace decksat
