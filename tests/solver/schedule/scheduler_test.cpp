// Work is bounded in ticks, or by a stop that a progress line fires, so no test reads the clock.
#include "solver/schedule/scheduler.hpp"

#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>

#include "solver/enumerate.hpp"
#include "solver/export_cubes.hpp"
#include "solver/optimize.hpp"
#include "solver/proofs.hpp"
#include "tests/harness/asking.hpp"
#include "tests/harness/harness.hpp"

namespace decksat::scheduler_test {
namespace {

using Catch::Matchers::ContainsSubstring;
using testing::asked;

Effort until_first_report() {
  const Stop stop;
  return {.stop = stop, .progress = [stop](const std::string&) { stop.request(); }};
}

TEST_CASE("optimising takes the best construction before any long counting") {
  const auto [order, symbols] = GENERATE(std::pair{9, 90}, std::pair{17, 444});
  const Optimum optimum = optimize({.order = Range::only(order)}, {.cards = false},
                                   Method::automatic, until_first_report());
  CHECK(cell_of(optimum.answer.witness.value().deck).symbols == symbols);
  CHECK_FALSE(optimum.optimal());
  CHECK(optimum.open.low == symbols + 1);
  CHECK(optimum.open.bounded());
}

TEST_CASE("every stage has a turn, however slow counting is") {
  const Answer answer = run_stages(asked(R"({"order": "9", "symbols": "86..87"})"),
                                   Method::automatic, {}, nullptr, 200'000);
  CHECK(answer.verdict == Verdict::unknown);
  CHECK_THAT(answer.reason, ContainsSubstring("counting; the constructions") &&
                                ContainsSubstring("prescribed group action") &&
                                ContainsSubstring("a complete search"));
}

TEST_CASE("where no search applies the answer is unknown at once, and names the limits") {
  const Answer answer = solve(
      asked(GENERATE(R"({"order": "13", "paired": true})", R"({"order": "21", "cards": "280.."})",
                     R"({"order": "35", "paired": true})")));
  CHECK(answer.verdict == Verdict::unknown);
  CHECK_THAT(answer.reason,
             ContainsSubstring("No search applies") && ContainsSubstring("128 symbols") &&
                 ContainsSubstring("4,000,000 literals") && ContainsSubstring("128 cards"));
}

TEST_CASE("a refutation is the same on one thread and on two") {
  const Question question = asked(R"({"order": "6", "cards": "13", "symbols": "29"})");
  const Answer alone = solve(question, Method::search);
  CHECK(alone.evidence == Evidence::search);
  CHECK(solve(question, Method::search, {.threads = 2}).reason == alone.reason);
}

TEST_CASE("every method shows the share done, and the complete search the time left too") {
  const auto [method, words] = GENERATE(
      table<Method, std::string>({{Method::search, "% done, roughly"}, {Method::cnf, "% done"}}));
  const Stop stop;
  const auto until_shown = [&, wanted = words](const std::string& line) {
    if (line.starts_with("1 cell open; (7,24,43): ") && line.find(wanted) != std::string::npos)
      stop.request();
  };
  const Answer answer = run_stages(Question{}.at({7, 24, 43}), method,
                                   {.stop = stop, .progress = until_shown}, nullptr, 2'000'000);
  CHECK_THAT(answer.reason, ContainsSubstring("interrupted") && ContainsSubstring("open: 1 cell"));
}

TEST_CASE("the formula of a whole cell takes the place of cases that a search has begun") {
  const Cell cell{3, 7, 7};
  Proofs proofs(Question{}.at(cell), std::nullopt, true);
  proofs.add_cell(
      cell, parse_json_object(R"({"cases":[{"anchor":[3,3,3],"others":[[4,3,3]]}]})", "proof"), {});
  proofs.add_formula({.parts = {{cell}}}, 1);
  CHECK(proofs.cells().empty());
  CHECK(proofs.conclude({}).evidence == Evidence::lrat);
}

TEST_CASE("the list of a large cell starts with the constructed deck") {
  const int order = GENERATE(10, 14);
  std::vector<Cell> cells;
  const Enumeration list =
      enumerate({.order = Range::only(order), .paired = {.required = true}}, {}, {.limit = 1},
                [&](const DeckClass& listed) { cells.push_back(cell_of(listed.deck)); });
  const auto size = static_cast<int>(delta(order));
  CHECK(cells == std::vector<Cell>{{order, size, size}});
  CHECK_THAT(list.cut_short, ContainsSubstring("there may be more"));
}

TEST_CASE("an export of cubes reports progress, and leaves none when it is stopped") {
  const testing::ScratchFolder scratch;
  const Stop stop;
  const auto stop_once_written = [&](const std::string& line) {
    if (line.ends_with("written")) stop.request();
  };
  CHECK_THROWS_AS(export_cubes(asked(R"({"order": "6", "cards": "13", "symbols": "29"})"),
                               scratch / "cubes", 16, stop, stop_once_written),
                  Stopped);
  CHECK_FALSE(std::filesystem::exists(scratch / "cubes/cases"));
}

}  // namespace
}  // namespace decksat::scheduler_test
