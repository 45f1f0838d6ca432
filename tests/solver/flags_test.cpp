#include <catch2/catch_test_macros.hpp>

#include "decoder/deck_checker.hpp"
#include "decoder/deck_decoder.hpp"
#include "decoder/format1/cube_formula.hpp"
#include "solver/enumerate.hpp"
#include "solver/export.hpp"
#include "solver/format1/plan.hpp"
#include "solver/sat/conquest.hpp"
#include "solver/sat/sat_solver.hpp"
#include "tests/harness/brute_force.hpp"

namespace decksat {
namespace {

std::vector<Question> questions_with_up_to_two_flags() {
  std::vector<std::function<void(Question&)>> flags{[](Question&) {}};
  for (const auto property : {&Question::symmetric, &Question::paired, &Question::maximal}) {
    flags.emplace_back([=](Question& question) { (question.*property).required = true; });
    flags.emplace_back([=](Question& question) { (question.*property).forbidden = true; });
  }
  for (const Range range : {Range{2, 2}, Range{2, 3}, Range{3}}) {
    flags.emplace_back([=](Question& question) { question.multiplicity = range; });
  }
  for (const char* const profile : {"2:6", "2:3,3:4", "2:9,3:2", "3:12"}) {
    flags.emplace_back([=](Question& question) { question.profile = parse_profile(profile); });
  }
  for (const int order : {2, 4, 5, 6, 7})
    flags.emplace_back([=](Question& question) { question.automorphism = order; });
  std::vector<Question> questions;
  for (std::size_t second = 0; second < flags.size(); ++second) {
    for (std::size_t first = 0; first <= second; ++first) {
      Question question;
      flags[first](question);
      flags[second](question);
      if (std::ranges::count(questions, question) == 0) questions.push_back(question);
    }
  }
  return questions;
}

std::int64_t count_by_brute_force(const Question& question) {
  return std::ranges::count_if(brute::decks_up_to_order_4(),
                               [&](const brute::Facts& deck) { return deck.answers(question); });
}

void check_dimacs(const Question& question, bool break_symmetry) {
  CAPTURE(to_flags(question), break_symmetry);
  const DimacsFile file =
      parse_dimacs(export_formula(question, {.break_symmetry = break_symmetry}).text, "formula");
  const SatResult result = SatSolver(file.cnf).solve(no_conflict_limit, {});
  REQUIRE((result.status == SatStatus::satisfiable) == (count_by_brute_force(question) > 0));
  if (result.status == SatStatus::satisfiable)
    CHECK(decode_deck(file, result).verdict == Verdict::exists);
}

bool has_model(const Question& question, const Frame& frame) {
  Conquest conquest(
      question,
      [&](const AddableCards& addable) {
        return encode_cube(question, frame, frame.root(), addable);
      },
      0);
  const SearchResult result = conquest.decide(10'000'000, std::nullopt, watching({}), {});
  REQUIRE(result.kind != SearchResult::Kind::unfinished);
  return result.found.has_value();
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

TEST_CASE("the formulas of both kinds of frame agree with brute force") {
  for (Question question : questions_with_up_to_two_flags()) {
    question.order = {2, 4};
    question.cards = {0, question.automorphism == 1 ? 13 : 6};
    Survey survey(question, Rules::basic);
    while (const auto open = survey.next({})) {
      CAPTURE(to_flags(question.at(open->cell)));
      bool labelled = false;
      bool anchored = false;
      const auto groups = list_case_groups(question, *open, Rules::basic, [] {});
      for (const CaseGroup& group : *groups) {
        for (const Case& each : group.labelled_cases())
          labelled = labelled || has_model(question, each.frame);
        anchored =
            anchored || (group.anchored ? has_model(question, group.anchored->frame) : labelled);
      }
      CHECK(labelled == (count_by_brute_force(question.at(open->cell)) > 0));
      CHECK(anchored == labelled);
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
      CHECK(enumerate(question, {}, Range::unbounded, [](const DeckClass&) {}).classes == expected);
      for (const Method method : {Method::automatic, Method::sat}) {
        const Answer answer = solve(question, method);
        REQUIRE(answer.verdict == (expected > 0 ? Verdict::exists : Verdict::impossible));
        if (answer.witness) CHECK_FALSE(unmet_condition(*answer.witness, question));
      }
    }
  }
}

}  // namespace
}  // namespace decksat
