// How a list of names bears on the answer of solve.
#include <catch2/generators/catch_generators.hpp>

#include "tests/harness/desk.hpp"

namespace decksat::names_test {
namespace {

using Catch::Matchers::ContainsSubstring;

// A folder in which the file "N" has N names.
struct NameLists : testing::Desk {
  NameLists() { must("for n in 12 20 25 27 68 95; do seq $n | sed s/^/w/ > $n; done"); }
};

}  // namespace

TEST_CASE_METHOD(NameLists, "too few names are an error, and never make a deck impossible") {
  const std::string goal =
      GENERATE("", "--maximize symbols", "--minimize cards", "--certificate c");
  fails("decksat solve -n 6 -c 14 --names 27 " + goal, 2, "too few names");
  CHECK(sh("decksat verify c --json | grep impossible").out.empty());
}

TEST_CASE_METHOD(NameLists, "an impossible question has the same answer and proof with names") {
  const std::string call = "decksat solve -n 3 -c 8 --json ";
  const testing::Run named = sh(call + "--names 12 --certificate named");
  CHECK(named.exit == 1);
  CHECK(named.out == sh(call + "--certificate plain").out);
  must("diff -r named plain");
  CHECK(sh(call + "--names 12 --maximize symbols").exit == 1);
}

TEST_CASE_METHOD(NameLists, "a deck that the names suffice for comes first, and is certified") {
  const std::string call = "decksat solve -n 6 --not-symmetric --json --threads 1 ";
  const auto symbols = [](const json::object& answer) {
    return integer_at(object_at(answer, "parameters"), "symbols");
  };
  REQUIRE(symbols(must(call).object()) > 25);
  CHECK(symbols(must(call + "--names 25 --certificate c").object()) <= 25);
  CHECK(symbols(must("cat c/manifest.json").object()) <= 25);
  CHECK(must("decksat verify c --json").object().at("question") ==
        json::parse(R"({"order": "6", "not_symmetric": true})"));
}

TEST_CASE_METHOD(NameLists, "an optimum keeps to the names, and says so") {
  CHECK_THAT(must("decksat solve --maximize cards --names 20").out,
             ContainsSubstring("holds for decks of up to 20 symbols"));
}

TEST_CASE_METHOD(NameLists, "names leave an open question unknown") {
  const std::string goal = GENERATE("", "--maximize cards");
  fails("decksat solve -n 9 -l 92.. --names 95 --time-limit 0.2 " + goal, 3, "unknown");
  fails("decksat solve -n 9 -c 40 --names 68 --time-limit 0.3 " + goal, 3, " 68");
}

}  // namespace decksat::names_test
