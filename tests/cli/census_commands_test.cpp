#include <catch2/generators/catch_generators.hpp>

#include "tests/harness/desk.hpp"

namespace decksat::census_commands_test {
namespace {

using Catch::Matchers::ContainsSubstring;
using testing::Desk;
using testing::run;

}  // namespace

TEST_CASE("a count has a table by cell, and says where it was cut short") {
  const testing::Run plain = run("enumerate -n 3 --count");
  CHECK(plain.out == "3\n");
  CHECK_THAT(plain.err, ContainsSubstring("    3     6       7             1             0\n"));
  CHECK(run("enumerate -n 5 -c 9 -l 18 --count --json").object().at("cells") == json::parse(R"([
    {"parameters": {"order": 5, "cards": 9, "symbols": 18}, "count": 3, "maximal": 3, "complete": true,
     "groups": [{"automorphisms": "9", "count": 1, "maximal": 1},
                {"automorphisms": "12", "count": 1, "maximal": 1},
                {"automorphisms": "108", "count": 1, "maximal": 1}]}])"));

  const json::object cut = run("enumerate -n 6 --count --limit 500 --json").object();
  const json::array& cells = array_at(cut, "cells");
  std::int64_t sum = 0;
  for (const json::value& cell : cells) {
    CHECK(cell.at("complete") == (&cell != &cells.back()));
    sum += cell.at("count").as_int64();
  }
  CHECK(sum == 500);
}

TEST_CASE("only the whole count is a bare number") {
  const Desk desk;
  CHECK(run("enumerate -n 5 --count --limit 2").out == "at least 2 decks up to isomorphism\n");
  CHECK(run("enumerate -n 7 --count --time-limit 0").out.starts_with("at least "));
  CHECK(desk.must("decksat enumerate -n 5 --count --out d --shard 0/2")
            .out.ends_with(" up to isomorphism in shard 0/2\n"));
  CHECK(desk.must("decksat enumerate -n 5 --count --out d").out == "45\n");
}

TEST_CASE("a list goes on from where it was stopped, and is the same as one that was not") {
  const Desk desk;
  const std::string call = "decksat enumerate -n 6 -c ..17 --json ";
  const std::string whole = desk.must(call).out;
  // Each try gets longer, so that a slow machine comes to an end too.
  int tries = 0;
  while (desk.sh(std::format("{} --out d --time-limit {}", call, 0.01 * tries * tries)).exit == 3) {
    ++tries;
    desk.must(
        R"(grep -q '"complete":true,"bytes"' d/progress-0.json || printf '{"half a li' >> d/decks-0.jsonl)");
  }
  CHECK(tries > 0);
  CHECK(desk.must(call + "--out d").out == whole);
  CHECK(testing::contents(desk.folder / "d/decks-0.jsonl") == whole);
  CHECK(desk.must(call + "--out d --count").out == desk.must(call + "--count").out);
}

TEST_CASE("shards add up to the whole, whichever of them have run") {
  const Desk desk;
  const std::string call = "decksat enumerate -n 6 -c 12..16 --count --json ";
  const json::object first = desk.must(call + "--out d --shard 0/3").object();
  CHECK(first.at("shard") == "0/3");
  const std::int64_t two_shards =
      integer_at(first, "count", {1}) +
      integer_at(desk.must(call + "--out d --shard 2/3").object(), "count", {1});
  // Stored shards must keep their meaning, so another split needs another census::split_name.
  CHECK(two_shards == 158);
  const json::object partial = desk.sh(call + "--out d --time-limit 0").object();
  CHECK(partial.at("count") == two_shards);
  CHECK(partial.at("complete") == false);
  for (const json::value& cell : array_at(partial, "cells")) CHECK(cell.at("complete") == false);
  CHECK(desk.must(call + "--out d").out == desk.must(call).out);
}

TEST_CASE("a stored list keeps the conditions of its question") {
  const std::string question =
      GENERATE("-n 5 --maximal --group-order 10..", "-n 5 --automorphism 3", "-n 3 --extend given",
               "-n 3 -c 7 --group '(1,2,3,4,5,6,7)'");
  const Desk desk;
  desk.must("printf 'a b c\\na d e\\n' > given");
  const std::string call = "decksat enumerate --json " + question;
  const std::string whole = desk.must(call + " | sort").out;
  CHECK_FALSE(whole.empty());
  desk.must(call + " --out d --shard 0/2 && " + call + " --out d --shard 1/2");
  CHECK(desk.must(call + " --out d | sort").out == whole);
}

TEST_CASE("a folder that cannot serve is refused, and left as it is") {
  const Desk desk;
  desk.must("decksat enumerate -n 4 --count --out d --shard 0/2; cp -r d before");
  desk.fails("decksat enumerate -n 5 --count --out d", 2, "another question (-n 4)");
  desk.fails("decksat enumerate -n 4 --count --out d --group-order 2", 2, "another --group-order");
  desk.fails("decksat enumerate -n 4 --count --out d --shard 0/3", 2, "made for 2 shards");
  desk.fails("decksat enumerate -n 4 --out d", 2, "holds no decks");
  desk.fails("decksat enumerate -n 4 --out d --limit 1", 2, "no --limit");
  desk.fails("decksat enumerate -n 4 --shard 0/2", 2, "needs --out");
  desk.fails("decksat enumerate -n 4 --out .", 2, "not the folder of a census");
  desk.must("diff -r d before");
}

}  // namespace decksat::census_commands_test
