// A stop that has fired is seen within a bounded amount of work, so no test reads the clock.
#include <catch2/catch_test_macros.hpp>

#include "encoder/deck/formula.hpp"
#include "encoder/dimacs.hpp"
#include "solver/sat/sat_solver.hpp"

namespace decksat::stopping_test {
namespace {

constexpr int bound = Cnf::additions_between_polls;

TEST_CASE("a formula stops growing soon after its stop has fired") {
  const Stop stop;
  Cnf cnf(stop);
  const Lit variable = cnf.new_variable();
  stop.request();
  const auto repeat = [](const auto& addition) {
    for (int count = 0; count < bound; ++count) addition();
  };
  CHECK_THROWS_AS(repeat([&] { cnf.add({variable}); }), Stopped);
  CHECK_THROWS_AS(repeat([&] { cnf.add({always}); }), Stopped);
  CHECK_THROWS_AS(repeat([&] { cnf.new_variable(); }), Stopped);
}

TEST_CASE("the formula of every encoding keeps to its stop, also while it is written and read") {
  const Cell cell{5, 12, 21};
  const Question plain = Question{}.at(cell);
  Question grouped = plain;
  grouped.group = {{1, 0, 3, 2, 5, 4, 7, 6, 9, 8, 11, 10}};
  AnchorCase within{std::vector<Range>(cell.symbols, {2, 4})};
  std::ranges::copy(
      std::array{Range::only(4), Range::only(4), Range::only(4), Range::only(2), Range::only(2)},
      within.bounds.begin());
  const Deck anchor = deck_from_json(json::parse("[[0,1,2,3,4]]"));
  const Stop stop;
  std::vector<DeckFormula> formulas;
  formulas.push_back(encode_cells(plain, {cell}, true, std::nullopt, stop));
  formulas.push_back(build_formula(
      plain, {.encoding = Encoding::anchored, .parts = {{cell, std::nullopt, within}}}, {stop}));
  formulas.push_back(
      build_formula(grouped, {.encoding = Encoding::orbits, .parts = {{cell}}}, {stop}));
  formulas.push_back(encode_cube(plain, cell, within, anchor, stop));
  formulas.push_back(encode_known_deck({.automorphism = 2}, cell, anchor, stop));
  const std::string text = to_dimacs(formulas.front().cnf, {});
  stop.request();
  CHECK_THROWS_AS(parse_dimacs(text, "a formula", stop), Stopped);
  for (DeckFormula& formula : formulas) {
    CHECK_THROWS_AS(formula.cnf.new_variables(bound), Stopped);
    if (formula.cnf.clauses() < bound) continue;
    CHECK_THROWS_AS(to_dimacs(formula.cnf, {}), Stopped);
    CHECK_THROWS_AS(to_opb(formula.cnf, {}), Stopped);
  }
}

// Had it been loaded to its end, the empty clause would decide it whatever the stop says.
TEST_CASE("CaDiCaL is given no more clauses once the stop has fired") {
  Cnf cnf;
  for (int clause = 0; clause < bound; ++clause) cnf.add({cnf.new_variable(), cnf.new_variable()});
  cnf.add({});
  CHECK(SatSolver(cnf).solve(no_conflict_limit, {}).status == SatStatus::unsatisfiable);
  const Stop stop;
  stop.request();
  CHECK(SatSolver(cnf).solve(no_conflict_limit, stop).status == SatStatus::undecided);
  CHECK(solve_with_proof(cnf, no_conflict_limit, stop).status == SatStatus::undecided);
  CHECK_THROWS_AS(SatSolver(cnf).implied_by({}, stop), Stopped);
}

TEST_CASE("a solver that gives up early for a deadline returns only once that has passed") {
  const Cnf cnf = encode_cells({}, {{7, 24, 43}}, true, std::nullopt).cnf;
  const Stop stop = Stop().after(0.1);
  CHECK(SatSolver(cnf).solve(no_conflict_limit, stop).status == SatStatus::undecided);
  CHECK(stop.fired());
}

}  // namespace
}  // namespace decksat::stopping_test
