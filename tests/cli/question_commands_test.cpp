#include <catch2/catch_test_macros.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>
#include <format>

#include "tests/harness/harness.hpp"

namespace decksat {
namespace {

using Catch::Matchers::ContainsSubstring;
using testing::run;
using testing::shell;

std::int64_t parameter_of(const testing::Run& result, std::string_view name) {
  return integer_at(object_at(result.object(), "parameters"), name);
}

TEST_CASE("a malformed call is one message that names the cause, and exit 2") {
  const std::vector<std::pair<std::string, std::string>> calls{
      {"", "a command is needed"},
      {"slove", "did you mean 'solve'"},
      {"solve --piared", "did you mean '--paired'"},
      {"solve -paired", "did you mean '--paired'"},
      {"solve --method serch", "did you mean 'search'"},
      {"solve --colour x", "no option '--colour'; see 'decksat solve --help'"},
      {"prove", "no command 'prove'; see 'decksat --help'"},
      {"solve -n 1", "at least 2"},
      {"solve -n x", "'x' is not a whole number"},
      {"solve -n", "--order"},
      {"solve -n 4 -n 5", "given twice"},
      {"solve -c 9..5", "is empty"},
      {"solve -c 99999999999999999999", "too large"},
      {"solve -n 100000", "limit of 128"},
      {"solve -c 100000000", "limit of 128"},
      {"solve --profile 3", "MULTIPLICITY:COUNT"},
      {"solve --profile 3:4,3:5", "twice"},
      {"solve --automorphism 0", "at least 1"},
      {"solve --threads 0", "--threads"},
      {"solve --time-limit nan", "--time-limit"},
      {"solve --maximize cards", "upper bound"},
      {"solve -n 4 --maximize cards --minimize symbols", "not both"},
      {"solve -n 4 --shard 0/2", "needs --certificate"},
      {"solve -n 4 extra", "'extra'"},
      {"encode --paired", "upper bound"},
      {"encode -n 8 -c 50 -l 57 --maximal --encoding incidence", "literals"},
      {"encode -n 100 --paired", "literals"},
      {"enumerate -l 9..", "upper bound"},
      {"verify nowhere", "nowhere"},
      {"decode", "needs CNF"},
      {"solve -n 4 >/dev/full", "No space left"},
  };
  for (const auto& [call, cause] : calls) {
    CAPTURE(call);
    const testing::Run result = run(call);
    CHECK(result.exit == 2);
    CHECK(result.out.empty());
    CHECK_THAT(result.err, ContainsSubstring(cause));
    CHECK(std::ranges::count(result.err, '\n') == 1);
  }
}

TEST_CASE("help has examples, and the version names CaDiCaL's") {
  CHECK_THAT(run("solve --help").out, ContainsSubstring("Examples:\n  decksat solve"));
  CHECK(run("help verify").out == run("verify -h").out);
  CHECK_THAT(run("--version").out, ContainsSubstring("CaDiCaL 3."));
}

TEST_CASE("solve finds the decks that the manual promises") {
  CHECK(parameter_of(run("solve -n 8 --paired --method search --json"), "cards") == 57);
  CHECK(parameter_of(run("solve -n 7 -l 44.. --method search --json"), "symbols") > 43);
  CHECK(parameter_of(run("solve -n 33 --paired --json"), "cards") == 1057);
  CHECK(parameter_of(run("solve --json"), "order") == 2);
  CHECK(shell("decksat solve -n 4 --paired | decksat check -").exit == 0);
}

TEST_CASE("one seed and one thread give one output, whatever CaDiCaL's variables say") {
  for (const std::string flags : {"-n 7 -c 18 -l 41 --seed 3", "-n 6 -c 20 -l 32"}) {
    const std::string call = "decksat solve --method search --threads 1 " + flags;
    CHECK(shell(call).out ==
          shell("CADICAL_API_TRACE=trace CADICAL_FACTOR=1 CADICAL_BINARY=0 " + call).out);
  }
}

TEST_CASE("a time limit and Ctrl-C give unknown, with what was tried") {
  for (const std::string call :
       {"decksat solve -n 11 -c 100 --method search --json --time-limit 0.3",
        "timeout --preserve-status -s INT 1 decksat solve -n 11 -c 100 --method search --json"}) {
    const testing::Run result = shell(call);
    REQUIRE(result.exit == 3);
    CHECK(result.object().at("answer") == "unknown");
    CHECK(result.object().at("evidence").is_null());
    CHECK_THAT(string_at(result.object(), "reason"), ContainsSubstring("Tried: counting"));
  }
}

TEST_CASE("optimising proves the optimum, or says what is left open") {
  const testing::Run fewest = run("solve -n 6 -c 20 --minimize symbols --json");
  CHECK(parameter_of(fewest, "symbols") == 29);
  CHECK(fewest.object().at("optimal") == true);
  const testing::Run most = run("solve -n 5 -l ..19 --maximize cards --method search --json");
  CHECK(parameter_of(most, "cards") == 12);
  CHECK(most.object().at("optimal") == true);
  CHECK(parameter_of(run("solve -l ..40 --maximize cards --json"), "cards") == 31);
  CHECK(parameter_of(run("solve -c 55 --minimize symbols --json"), "symbols") == 57);
  const testing::Run open = run("solve -n 13 --maximize cards --time-limit 1 --json");
  CHECK(open.exit == 0);
  CHECK(open.object().at("optimal") == false);
  CHECK_THAT(string_at(open.object(), "open"), Catch::Matchers::EndsWith("..157"));
  CHECK(run("solve -n 5 -c 7 --minimize symbols").exit == 1);
}

TEST_CASE("an impossible question names the nearest that have a deck") {
  const std::string out = run("solve -n 6 -c 13 -l 29").out;
  CHECK_THAT(out, ContainsSubstring("-n 6 -c 13 -l 28") && ContainsSubstring("-n 6 -c 13 -l 30"));
  CHECK_THAT(run("solve -n 7 --paired").out, ContainsSubstring("-n 8 --paired"));
}

TEST_CASE("extending a deck keeps the given cards and their names") {
  for (const std::string method : {"auto", "search"}) {
    const std::string call = std::format("solve --json --method {} --extend ", method);
    const testing::Run filled = run(call + testing::data_path("decks/blanks.txt") + " -c 5");
    CHECK(parameter_of(filled, "symbols") == 10);
    CHECK(array_at(filled.object(), "deck")[1] == json::array{"a", "e", "f", "g"});
    CHECK(parameter_of(run(call + testing::data_path("decks/retail_55.json") + " --paired"),
                       "cards") == 57);
    CHECK(run(call + testing::data_path("decks/mod4_bug.txt")).exit == 1);
    CHECK(run(call + testing::data_path("decks/titled.txt") + " -n 5").exit == 1);
    CHECK(run(call + "- -n 4 --automorphism 13", "z ? ? y\n? ? x z\n").exit == 0);
  }
}

TEST_CASE("a failed extension is refuted with a certificate") {
  // The blank would put a symbol on three cards of (4,5,10); and (6,13,29) has no deck at all.
  for (const auto& [given, flags] : {std::pair{"a b c d\na e f g\nh i j ?\n", "-c 5"},
                                     {"a b c d e f\na ? ? ? ? ?\n", "-c 13 -l 29"}}) {
    const testing::Run result = shell(
        std::format("decksat solve --extend - {} --certificate d >&2; decksat verify d --json",
                    flags),
        given);
    REQUIRE(result.exit == 0);
    CHECK(result.object().at("answer") == "impossible");
  }
}

TEST_CASE("the stock cadical reads encode's output, and decode reads cadical's") {
  const std::string solved =
      "decksat encode -n 4 -c 8.. --not-maximal -o f.cnf; cadical f.cnf >model; ";
  const testing::Run competition = shell(solved + "decksat decode f.cnf model --json");
  CHECK(competition.object().at("answer") == "exists");
  const std::string minisat =
      "{ echo SAT; sed -n 's/^v //p' model | tr '\\n' ' '; } | decksat decode f.cnf - --json";
  CHECK(shell(solved + minisat).out == competition.out);
  CHECK(shell(solved + "echo 'SAT 1 0' | decksat decode f.cnf -").exit == 2);
  CHECK(
      shell("decksat encode -n 3 -c 5 -l 7 >f.cnf; cadical f.cnf | decksat decode f.cnf -").exit ==
      3);
  CHECK_THAT(run("encode -n 3 --no-symmetry-breaking").out,
             ContainsSubstring("c symmetry breaking: off"));
  CHECK(shell(solved + "sed -i 's/\"version\":1/\"version\":2/' f.cnf; decksat decode f.cnf model")
            .exit == 2);
}

TEST_CASE("exported cubes, refuted by another solver, become a certificate") {
  const testing::Run result = shell(R"(set -e
    decksat encode -n 6 -c 13 -l 29 --cubes d --cube-width 3
    for f in d/cases/*/*.cnf; do cadical -q --lrat --factor=0 "$f" "${f%.cnf}.lrat" >&2 || test $? = 20; done
    cksum d/cases/*/* >before
    decksat solve -n 6 -c 13 -l 29 --method search --certificate d >&2 || test $? = 1
    cksum d/cases/*/* | cmp before -
    decksat verify d --write-cnf rebuilt --json
    for f in rebuilt/*/*.cnf; do grep -v '^c' "$f" >a; grep -v '^c' "d/cases/${f#rebuilt/}" | cmp a -; done)");
  CAPTURE(result.err);
  REQUIRE(result.exit == 0);
  CHECK(result.object().at("verified") == true);
}

TEST_CASE("a certificate resumes from its finished cases") {
  const testing::Run result = shell(R"sh(
    decksat solve -n 6 -c 20 -l 32 --method search --certificate d >&2
    mv d/manifest.json d/unfinished.json
    decksat verify d; echo "unfinished $?"
    set -- d/cases/*/*.tree; : >"$1"; before=$(ls -i "$2")
    decksat solve -n 6 -c 20 -l 32 --method search --certificate d >&2
    test "$before" = "$(ls -i "$2")" && echo kept
    decksat verify d | head -n 1)sh");
  CHECK(result.out == "unfinished 2\nkept\nverified\n");
}

TEST_CASE("a certificate overwrites nothing, and a failed write leaves nothing") {
  const testing::Run foreign =
      shell("mkdir d; echo mine >d/notes; decksat solve -n 4 --certificate d; echo $?; ls -A d");
  CHECK(foreign.out == "2\nnotes\n");
  const testing::Run other = shell(
      "decksat solve -n 4 --certificate d >&2; decksat solve -n 5 --certificate d; echo $?; "
      "decksat verify d");
  CHECK_THAT(other.out, Catch::Matchers::StartsWith("2\nverified\nquestion: -n 4"));
  CHECK(shell(": >f; decksat solve -n 4 --certificate f/d").exit == 2);
  for (const std::string flags : {"-n 33 --paired", "-n 7 --paired --method search"}) {
    const testing::Run full = shell(std::format(
        "(ulimit -f 1; decksat solve {} --certificate d; echo $?); test -e d || echo gone", flags));
    CHECK(full.out == "2\ngone\n");
  }
}

TEST_CASE("enumerate counts, limits, and says when it is cut short") {
  CHECK(run("enumerate -n 5 -c 9 -l 18 --count").out == "3\n");
  CHECK(run("enumerate -n 6 -c 13 -l 26 --count").out == "2\n");
  const testing::Run cut = run("enumerate -n 5 -c 9 -l 18 --limit 2 --json");
  CHECK(cut.exit == 3);
  CHECK(cut.objects().size() == 2);
  CHECK_THAT(cut.err, ContainsSubstring("cut short"));
  CHECK(run("enumerate -n 5 -c 9 -l 18 --limit 3").exit == 0);
  CHECK(run("enumerate -n 5 -c 7 --json").exit == 0);
  CHECK(run("enumerate -n 7 --time-limit 0.2 --count").exit == 3);
  CHECK(run("enumerate -n 3 --paired --json").object().at("automorphisms") == "168");
  CHECK(run("enumerate -n 6 -c 16 --threads 1").out == run("enumerate -n 6 -c 16 --threads 3").out);
}

TEST_CASE("enumerate gives some classes of a cell that it cannot finish") {
  const std::string call = "enumerate -n 8 -c 25 -l 50 --automorphism 7 --limit 2 --json";
  const testing::Run some = run(call + " --threads 1");
  CHECK(some.exit == 3);
  CHECK_THAT(some.err, ContainsSubstring("the limit of 2 was reached"));
  const auto classes = some.objects();
  REQUIRE(classes.size() == 2);
  // The three such decks have groups of orders 21, 63 and 504.
  CHECK(classes[0].at("automorphisms") != classes[1].at("automorphisms"));
  for (const auto& each : classes)
    CHECK(std::stoi(each.at("automorphisms").as_string().c_str()) % 21 == 0);
  CHECK(run(call + " --threads 2").out == some.out);
}

}  // namespace
}  // namespace decksat
