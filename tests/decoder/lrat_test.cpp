#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>

#include "decoder/lrat_checker.hpp"
#include "support/error.hpp"
#include "tests/fuzz/proofs.hpp"
#include "tests/harness/harness.hpp"

namespace decksat::testing::files::lrat {
namespace {

using Catch::Matchers::ContainsSubstring;

// The message of the rejection, or "accepted".
std::string judge(const std::string& proof, const Cnf& cnf = all_clauses(2)) try {
  check_lrat_bytes(cnf, proof);
  return "accepted";
} catch (const Rejected& rejection) {
  return rejection.what();
}

// The formula is 1: (1 2), 2: (-1 2), 3: (1 -2), 4: (-1 -2).
TEST_CASE("each reason to reject a proof holds in text and in binary") {
  const auto [proof, verdict] = GENERATE(table<std::string, std::string>(
      {{"5 2 0 1 2 0\n6 0 5 3 4 0\n", "accepted"},
       {"5 2 0 1 2 0\n5 d 1 2 0\n6 0 5 3 4 0\n", "accepted"},
       {"5 1 -1 0 0\n6 2 0 1 2 0\n7 0 6 3 4 0\n", "accepted"},
       {"", "ends before it derives the empty clause"},
       {"5 2 0 1 2 0\n", "ends before it derives the empty clause"},
       {"5 0 0\n", "clause 5 of the proof does not follow"},
       {"5 -2 0 1 2 0\n6 0 5 1 2 0\n", "clause 5 of the proof does not follow"},
       {"5 2 0 1 3 0\n6 0 5 3 4 0\n", "clause 5 of the proof does not follow"},
       {"5 2 0 1 0\n6 0 5 3 4 0\n", "clause 5 of the proof does not follow"},
       {"5 2 0 1 2 0\n6 0 3 5 4 0\n", "clause 6 of the proof does not follow"},
       {"4 d 1 0\n5 2 0 1 2 0\n", "cites clause 1, which is deleted or unknown"},
       {"5 2 0 1 2 0\n5 d 5 0\n6 0 5 3 4 0\n", "cites clause 5, which is deleted or unknown"},
       {"5 0 5 0\n", "cites clause 5, which is deleted or unknown"},
       {"5 2 0 -3 1 2 0\n", "is a RAT step"},
       {"5 3 0 1 2 0\n", "has a variable that the formula lacks"},
       {"5 4294967298 0 1 2 0\n", "has a variable that the formula lacks"},
       {"4 2 0 1 2 0\n", "has an id that is taken"},
       {"5 2 0 1 2 0\n5 1 0 1 3 0\n", "has an id that is taken"},
       {"5 2 0 1 2 0\n6 0 5 3 4", "cut off inside a step"}}));
  CAPTURE(proof);
  CHECK_THAT(judge(proof), ContainsSubstring(verdict));
  CHECK_THAT(judge(to_binary_lrat(proof)), ContainsSubstring(verdict));
}

TEST_CASE("what is not LRAT is rejected") {
  CHECK(judge("c a comment\r\n5 2 0 1 2 0\r\n6 0 5 3 4 0") == "accepted");
  CHECK_THAT(judge("5 x 0 1 2 0\n"), ContainsSubstring("not LRAT"));
  CHECK_THAT(judge(to_binary_lrat("5 2 0 1 2 0\n") + "x"), ContainsSubstring("not LRAT"));
  CHECK_THAT(judge("5 9999999999999999999 0\n"), ContainsSubstring("too large"));
  CHECK_THAT(judge("a" + std::string(10, '\xFF')), ContainsSubstring("too large"));
}

TEST_CASE("no cut of a proof is accepted") {
  const Cnf cnf = all_clauses(4);
  std::string text = refute_all_clauses(4);
  text.pop_back();  // the last line's end is no part of the proof
  for (const std::string& proof : {text, to_binary_lrat(text)}) {
    CHECK(judge(proof, cnf) == "accepted");
    for (std::size_t size = 0; size < proof.size(); ++size) {
      REQUIRE(judge(proof.substr(0, size), cnf) != "accepted");
    }
  }
}

TEST_CASE("a proof's file is named, and a missing one is rejected") {
  const ScratchFolder folder;
  CHECK_THROWS_WITH(check_lrat_file(all_clauses(2), folder / "none.lrat"),
                    ContainsSubstring("none.lrat: the proof is missing"));
}

}  // namespace
}  // namespace decksat::testing::files::lrat
