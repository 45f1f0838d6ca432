#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>
#include <thread>

#include "decksat/decksat.hpp"
#include "tests/harness/harness.hpp"

namespace decksat::api {
namespace {

using Catch::Matchers::ContainsSubstring;
using Catch::Matchers::StartsWith;

const Deck fano{{10, 20, 30}, {10, 40, 50}, {10, 60, 70}, {20, 40, 60},
                {20, 50, 70}, {30, 40, 70}, {30, 50, 60}};

TEST_CASE("results about a caller's cards are in the caller's symbols") {
  const Completion completion = complete(Deck(fano.begin(), fano.end() - 1));
  CHECK(completion.added == Deck{fano.back()});
  CHECK(completion.deck->deck() == fano);

  const Cards plane = construct("plane", {3}).deck;
  const Comparison comparison = isomorphic(fano, plane);
  REQUIRE(comparison.isomorphic == true);
  for (std::size_t card = 0; card < fano.size(); ++card) {
    const std::vector<int> image = plane.deck()[comparison.cards[card]];
    for (const int symbol : fano[card]) {
      CHECK(std::ranges::count(image, comparison.symbols.at(symbol)) == 1);
    }
  }
  CHECK(triple(fano, {0, 1, 2, 3}).listed.at(0).symbol == 10);
}

TEST_CASE("check tells its verdict first, and each text goes on from the one before") {
  std::vector<Check> told;
  const Check result = check(fano, {.so_far = [&](const Check& part) { told.push_back(part); }});
  CHECK(told.at(0).valid);
  CHECK_FALSE(told.at(0).maximal.has_value());
  for (const Check& part : told) CHECK_THAT(result.output.text(), StartsWith(part.output.text()));
  CHECK(result.automorphisms == "168");

  Deck broken = fano;
  broken[6][2] = 70;
  const Check repair = check(broken);
  CHECK_FALSE(repair.valid);
  CHECK(repair.mended->deck() == fano);
}

TEST_CASE("the library's output is the command's") {
  const Answer answer = solve({.order = 3, .cards = 8}, {.nearest = true}, {});
  CHECK(answer.output.json() + "\n" == testing::run("solve -n 3 -c 8 --json").out);
  CHECK(answer.output.outcome == Outcome::no);
}

TEST_CASE("a stop token ends a search from its own progress callback") {
  std::stop_source source;
  const Options options{.stop = source.get_token(),
                        .progress = [&](const std::string&) { source.request_stop(); }};
  CHECK(solve({.order = 9, .symbols = {86, Range::unbounded}}, options).verdict ==
        Verdict::unknown);
  CHECK(source.stop_requested());
  CHECK_THROWS_AS(set_odds({.options = 4}, options), Stopped);
  CHECK_FALSE(enumerate({.order = 5}, nullptr, {}, options).cut_short.empty());
}

TEST_CASE("a time limit ends the reading of a large file, and what follows is unknown") {
  const std::string format = GENERATE("text", "json");
  const Input file{.bytes = Cards(Deck(3000, std::vector(128, 1000))).write(format)};
  const Cards cards = read_cards(file, {}, {.time_limit = 0});
  REQUIRE_FALSE(cards.is_read());
  CHECK_FALSE(check(cards).decided);
  CHECK(complete(cards).output.outcome == Outcome::unknown);
  CHECK_FALSE(isomorphic(fano, cards).isomorphic.has_value());
  CHECK(solve({}, {.extend = cards}, {}).verdict == Verdict::unknown);
  CHECK_THROWS_AS(triple(cards), Stopped);
  CHECK(read_cards({.bytes = Cards(fano).write(format)}, {}, {.time_limit = 0}).deck() == fano);
}

TEST_CASE("writing cubes tells its progress, and leaves none behind when it is stopped") {
  const testing::ScratchFolder folder;
  std::stop_source source;
  const Options options{.stop = source.get_token(), .progress = [&](const std::string& status) {
                          if (status.ends_with("written")) source.request_stop();
                        }};
  CHECK_THROWS_AS(encode_cubes({.order = 6, .cards = 13, .symbols = 29}, folder / "a", 3, options),
                  Stopped);
  CHECK_FALSE(std::filesystem::exists(folder / "a/cases"));
  CHECK(testing::run("encode -n 7 -c 28 --time-limit 0 --cubes " + folder / "b").exit == 3);
}

TEST_CASE("a sweep is sound beside a thread that solves and throws") {
  const testing::ScratchFolder folder;
  const std::jthread busy([](const std::stop_token& stop) {
    while (!stop.stop_requested()) {
      solve({.order = 3, .cards = 5}, {.sat_only = true});
      try {
        solve({.order = 1});
      } catch (const std::runtime_error&) {  // the throw is what is wanted
      }
    }
  });
  const Tally tally = sweep({.order = 4}, {.folder = folder / "table"}, {.sat_only = true});
  CHECK(tally.unknown == 0);
  CHECK(verify(folder / "table").standing == Standing::verified);
  CHECK_THAT(report(folder / "table", "csv"), ContainsSubstring("4,13,13,exists"));
}

TEST_CASE("the library answers for Set") {
  CHECK(set_count({}).sets == "1080");
  CHECK(set_count({4, 4}).sets_through_two_cards == std::vector<std::string>{"1", "2", "4", "8"});
  CHECK_THAT(set_count({4, 4}).output.text(), StartsWith("cards  256\nsets   25,600\n"));
  const FreeAnswer free = set_free({3, 2});
  CHECK(free.optimal);
  CHECK(free.layout.size() == 4);
  const FoundSets found = set_find(set_cards({3, 2}, free.layout), /*missing=*/true);
  CHECK(found.sets.empty());
  CHECK(found.missing.size() == 5);
  CHECK(set_odds({.features = 2, .dealt = Range(5)}).curves.at(0).points.at(0).probability == 1);
}

TEST_CASE("values that no command line can give are refused") {
  CHECK_THROWS_WITH(check(Deck{}), ContainsSubstring("no card"));
  CHECK_THROWS_WITH(triple(fano, {7}), ContainsSubstring("no card 8"));
  CHECK_THROWS_WITH(set_count({1, 4}), ContainsSubstring("options"));
  CHECK_THROWS_WITH(set_cards({3, 2}, {{0, 3}}), ContainsSubstring("the layout"));
  CHECK_THROWS_WITH(solve({}, {.maximize = "joy"}, {}), ContainsSubstring("cards, symbols"));
  CHECK_THROWS_WITH(solve({}, {.certificate = "unused", .shard = Shard{2, 2}}),
                    ContainsSubstring("I/N"));
}

}  // namespace
}  // namespace decksat::api
