#include "solver/finding/constructed.hpp"

#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>
#include <format>
#include <sstream>

#include "decoder/deck_checker.hpp"
#include "solver/solve.hpp"
#include "tests/harness/asking.hpp"
#include "tests/harness/harness.hpp"

using Catch::Matchers::ContainsSubstring;
using decksat::Cell;
using decksat::testing::asked;

TEST_CASE("a construction has the smallest order and then the most cards") {
  const auto [stored, cell] = GENERATE(table<std::string, Cell>({
      {R"({})", {2, 3, 3}},
      {R"({"order": "33", "paired": true})", {33, 1057, 1057}},
      {R"({"order": "8", "not_paired": true})", {8, 56, 57}},
      {R"({"order": "8", "not_symmetric": true, "maximal": true})", {8, 45, 60}},
      {R"({"order": "8", "not_maximal": true, "symbols": "..56"})", {8, 48, 56}},
      {R"({"order": "8", "symbols": "..54"})", {8, 36, 54}},
      {R"({"order": "7", "symbols": "44.."})", {7, 20, 46}},
      {R"({"order": "7", "cards": "15", "symbols": "38"})", {7, 15, 38}},
      {R"({"cards": "55"})", {8, 55, 57}},
      {R"({"cards": "1000..", "multiplicity": "..33"})", {33, 1057, 1057}},
      {R"({"multiplicity": "4", "not_paired": true, "order": "6.."})", {8, 25, 50}},
      {R"({"profile": "3:36,6:3"})", {7, 18, 39}},
      {R"({"automorphism": 19})", {8, 57, 57}},
      {R"({"order": "7", "automorphism": 15})", {7, 20, 46}},
  }));
  CAPTURE(stored);
  const auto found = find_by_construction(asked(stored), {});
  REQUIRE(found);
  CHECK(to_string(decksat::cell_of(found->witness.deck)) == to_string(cell));
  CHECK(unmet_condition(found->witness, asked(stored)) == std::nullopt);
  CHECK_THAT(found->how, ContainsSubstring("construction") || ContainsSubstring("catalogue"));
}

TEST_CASE("no construction is offered where none fits") {
  const std::string stored = GENERATE(
      R"({"order": "7", "paired": true})", R"({"order": "6", "cards": "13", "symbols": "29"})",
      R"({"paired": true, "not_symmetric": true})", R"({"symmetric": true, "not_maximal": true})",
      R"({"automorphism": 1000000007})", R"({"automorphism": 1048576})",
      R"({"profile": "100:100"})", R"({"cards": "9000000000000000000.."})");
  CAPTURE(stored);
  CHECK_FALSE(find_by_construction(asked(stored), {}));
}

TEST_CASE("each Steiner system that the literature has settled needs no search") {
  std::istringstream rows(decksat::testing::contents(decksat::testing::data_path("steiner.tsv")));
  std::string answer;
  std::getline(rows, answer);
  int settled = 0;
  for (int size = 0, cards = 0, order = 0; rows >> size >> cards >> order >> answer; ++settled) {
    CAPTURE(size, cards);
    const decksat::Question question = asked(std::format(
        R"({{"order": "{}", "cards": "{}", "multiplicity": "{}"}})", order, cards, size));
    CHECK(find_by_construction(question, {}).has_value() == (answer == "exists"));
    const auto refutation = refute_without_search(question, decksat::Method::automatic);
    CHECK((refutation.verdict == decksat::Verdict::impossible) == (answer == "impossible"));
    CHECK((refutation.evidence == decksat::Evidence::cited) ==
          ((order == 11 && size >= 10) || cards == 46));
  }
  CHECK(settled == 95);
}

TEST_CASE("filled planes give the most cards where no plane is known") {
  const auto [order, cards] =
      GENERATE(table<int, int>({{11, 63}, {13, 90}, {15, 132}, {21, 272}, {22, 306}}));
  const auto found = decksat::find_by_construction({.order = decksat::Range::only(order)}, {});
  REQUIRE(found);
  CHECK(std::ssize(found->witness.deck) >= cards);
}

TEST_CASE("a deck that rests on the catalogue says so, with the credit") {
  const std::string stored = GENERATE(R"({"order": "13", "cards": "66", "symbols": "143"})",
                                      R"({"order": "13", "cards": "72", "symbols": "150"})");
  CHECK_THAT(find_by_construction(asked(stored), {}).value().how,
             ContainsSubstring("catalogue") && ContainsSubstring("SageMath"));
}

TEST_CASE("a fired stop ends the choice of a construction") {
  const decksat::Stop stop;
  stop.request();
  CHECK_FALSE(find_by_construction(asked(R"({"order": "8"})"), stop));
}

TEST_CASE("construct prints a checked deck") {
  const auto result = decksat::testing::run("construct plane 5 --json");
  REQUIRE(result.exit == 0);
  const decksat::Deck deck = decksat::deck_from_json(result.object().at("deck"));
  CHECK(decksat::broken_axiom(deck) == std::nullopt);
  CHECK(decksat::cell_from_json(result.object().at("parameters").as_object()) == Cell{5, 21, 21});
  CHECK(decksat::testing::run("construct pairs 2 --format csv --names -", "ant\nbee\ncat\n").out ==
        "ant,bee\nant,cat\nbee,cat\n");
  CHECK_THAT(decksat::testing::run("construct --list").out, ContainsSubstring("unital Q"));
  CHECK(decksat::testing::run("construct --list --json").objects().front().at("name") == "plane");
}

TEST_CASE("construct names what is wrong with a call") {
  const auto [arguments, cause] = GENERATE(table<std::string, std::string>({
      {"", "--list"},
      {"--list plane", "takes no construction"},
      {"plain 8", "did you mean 'plane'?"},
      {"sphere 3", "no construction 'sphere'; see 'decksat construct --list'"},
      {"plane", "takes 1 number"},
      {"plane 7", "N-1 is a prime power"},
      {"plane 100000", "greatest order is 128"},
      {"blocks 7 4", "least prime-power factor"},
      {"plane x", "x"},
  }));
  const auto result = decksat::testing::run("construct " + arguments);
  CHECK(result.exit == 2);
  CHECK(result.out.empty());
  CHECK_THAT(result.err, ContainsSubstring(cause));
}
