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

TEST_CASE("every operation tells its progress, and heeds a stop that comes with the first line") {
  const testing::ScratchFolder folder;
  solve({.order = 6, .cards = 13, .symbols = 29},
        {.certificate = folder / "proof", .method = Method::search});
  sweep({.order = 3}, {.folder = folder / "table"});
  const Input cnf{.bytes = encode_as({.order = 3, .cards = 4})};
  const Question open{.order = 9, .symbols = {92, Range::unbounded}};
  // Small work ends before it looks at the stop, so these cards and the plane below are many.
  std::vector<std::vector<int>> shop_game;
  for (int card = 0; card < 81; ++card) {
    shop_game.push_back({card / 27, card / 9 % 3, card / 3 % 3, card % 3});
  }
  const SetCards layout = set_cards({3, 4}, shop_game);

  std::stop_source source;
  Options told{.progress = [&](const std::string&) { source.request_stop(); }};
  // Each gives its output, or throws Stopped.
  const std::map<std::string, std::function<Output()>> operations{
      {"solve", [&] { return solve(open, told).output; }},
      {"enumerate", [&] { return enumerate({.order = 7}, nullptr, {}, told).output; }},
      {"encode", [&] { return encode_as({.order = 5}, {}, told), Output(); }},
      {"decode", [&] { return decode(cnf, {.bytes = "UNSAT\n"}, {}, told), Output(); }},
      {"verify", [&] { return verify(folder / "proof", told).output; }},
      {"check", [&] { return check(fano, {}, told).output; }},
      {"complete", [&] { return complete(fano, told).output; }},
      {"isomorphic", [&] { return isomorphic(fano, fano, told).output; }},
      {"construct", [&] { return construct("plane", {24}, {}, told).output; }},
      {"triple", [&] { return triple(fano, {}, {}, told).output; }},
      {"sweep", [&] { return sweep({.order = 7}, {.folder = folder / "a"}, told).output; }},
      {"report", [&] { return report(folder / "table", "csv", {}, told), Output(); }},
      {"set_count", [&] { return set_count({}, told).output; }},
      {"set_encode", [&] { return set_encode({}, 20, true, told), Output(); }},
      {"set_find", [&] { return set_find(layout, true, told).output; }},
      {"set_free", [&] { return set_free({4, 4}, 100, told).output; }},
      {"set_odds", [&] { return set_odds({.options = 4}, told).output; }},
      {"set_sweep", [&] { return set_sweep(4, 4, {.folder = folder / "b"}, told).output; }}};
  for (const auto& [name, operation] : operations) {
    CAPTURE(name);
    source = {};
    told.stop = source.get_token();
    Outcome outcome = Outcome::unknown;
    try {
      outcome = operation().outcome;
    } catch (const Stopped&) {  // which is how some say "unknown"
    }
    CHECK(source.stop_requested());
    CHECK(outcome == Outcome::unknown);
  }
}

TEST_CASE("an output file replaces the old one only when it is whole") {
  const testing::ScratchFolder folder;
  OutputFile(folder / "file").save("old");
  std::stop_source source;
  source.request_stop();
  CHECK_THROWS_AS(OutputFile(folder / "file").save("new", source.get_token()), Stopped);
  CHECK(testing::contents(folder / "file") == "old");
  CHECK_THROWS_WITH(OutputFile(folder / "absent/file"), ContainsSubstring("cannot write"));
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
      solve({.order = 3, .cards = 5}, {.method = Method::search});
      try {
        solve({.order = 1});
      } catch (const std::runtime_error&) {  // the throw is what is wanted
      }
    }
  });
  const Tally tally = sweep({.order = 4}, {.folder = folder / "table"}, {.method = Method::search});
  CHECK(tally.unknown == 0);
  CHECK(verify(folder / "table").standing == Standing::verified);
  CHECK_THAT(report(folder / "table", "csv"), ContainsSubstring("4,13,13,exists"));
}

TEST_CASE("the library's verify says only what it has checked") {
  const testing::ScratchFolder folder;
  const Cards star = read_cards({.bytes = "a b c\na d e\na f g\na h i\n"});
  solve({.order = 3, .cards = 7}, {.extend = star}, {.certificate = folder / "star"});
  CHECK_THAT(verify(folder / "star").question, ContainsSubstring("0 1 2 | 0 3 4 | 0 5 6 | 0 7 8"));

  sweep({.order = 6, .cards = 13, .symbols = 29}, {.folder = folder / "table", .keep_proofs = 0});
  CHECK(verify(folder / "table").standing == Standing::partly_checked);
  CHECK(verify(folder / "table", {}, {.regenerate = true}).standing == Standing::verified);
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
