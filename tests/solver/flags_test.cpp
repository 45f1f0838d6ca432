#include <catch2/catch_test_macros.hpp>

#include "decoder/deck_checker.hpp"
#include "decoder/deck_decoder.hpp"
#include "solver/enumerate.hpp"
#include "solver/export.hpp"
#include "solver/sat/sat_solver.hpp"
#include "tests/harness/flag_pairs.hpp"

namespace decksat {
namespace {

using brute::count_by_brute_force;
using brute::questions_with_up_to_two_flags;

void check_dimacs(const Question& question, bool break_symmetry,
                  Encoding encoding = Encoding::incidence,
                  Cardinality cardinality = Cardinality::totalizer) {
  CAPTURE(to_flags(question), break_symmetry, to_string(encoding), to_string(cardinality));
  const DimacsFile file = parse_dimacs(
      export_formula(question, {encoding, cardinality, Syntax::dimacs, break_symmetry}).text,
      "formula");
  const SatResult result = SatSolver(file.cnf).solve(no_conflict_limit, {});
  REQUIRE((result.status == SatStatus::satisfiable) == (count_by_brute_force(question) > 0));
  if (result.status == SatStatus::satisfiable)
    CHECK(decode_deck(file, result).verdict == Verdict::exists);
}

TEST_CASE("brute force finds the 13 decks of orders 2 to 4") {
  CHECK(brute::decks_up_to_order_4().size() == 13);
}

TEST_CASE("one cell's DIMACS agrees with brute force for flags and pairs of flags") {
  const std::vector<Cell> cells{{2, 3, 3}, {2, 4, 4}, {3, 4, 5}, {3, 4, 6},
                                {3, 5, 7}, {3, 6, 7}, {3, 7, 7}, {4, 5, 10}};
  for (const Question& question : questions_with_up_to_two_flags()) {
    for (const Cell cell : cells) {
      check_dimacs(question.at(cell), true);
      const bool is_slow_unsorted =
          cell.cards > 4 && (question.automorphism != 1 || question.maximal.required);
      if (!is_slow_unsorted) check_dimacs(question.at(cell), false);
    }
  }
}

TEST_CASE("a range's DIMACS agrees with brute force for flags and pairs of flags") {
  for (Question question : questions_with_up_to_two_flags()) {
    question.order = {2, 3};
    check_dimacs(question, true);
    question.order = {};
    question.cards = {0, 4};
    check_dimacs(question, false);
  }
}

TEST_CASE("the anchored encoding and each counter agree with brute force") {
  int turn = 0;
  for (Question question : questions_with_up_to_two_flags()) {
    question.order = {2, 4};
    for (const Range cards : {Range{0, 5}, Range{6, 7}, Range{8, 9}}) {
      question.cards = cards;
      const auto cardinality = static_cast<Cardinality>(++turn / 3 % 3);
      check_dimacs(question, true, Encoding::anchored, cardinality);
      if (cards.high > 5) continue;
      check_dimacs(question, false, Encoding::anchored, cardinality);
      check_dimacs(question, true, Encoding::incidence, cardinality);
    }
  }
}

TEST_CASE("solve and enumerate agree with brute force for flags and pairs of flags") {
  for (Question question : questions_with_up_to_two_flags()) {
    for (const Range cards : {Range{0, 5}, Range{6, 7}, Range{8, 9}}) {
      question.order = {2, 4};
      question.cards = cards;
      CAPTURE(to_flags(question));
      const std::int64_t expected = count_by_brute_force(question);
      CHECK(enumerate(question, {}, {}, nullptr).classes == expected);
      for (const Method method : {Method::automatic, Method::search, Method::cnf}) {
        const Answer answer = solve(question, method);
        REQUIRE(answer.verdict == (expected > 0 ? Verdict::exists : Verdict::impossible));
        if (answer.witness) CHECK_FALSE(unmet_condition(*answer.witness, question));
      }
    }
  }
}

}  // namespace
}  // namespace decksat
