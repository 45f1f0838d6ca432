#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>

#include "decoder/solver_output.hpp"
#include "encoder/dimacs.hpp"
#include "tests/fuzz/proofs.hpp"

namespace decksat::testing::files::solver_formats {
namespace {

using Catch::Matchers::ContainsSubstring;

const std::string header = "c decksat {\"format\":\"decksat-cnf\",\"version\":1}\n";

TEST_CASE("DIMACS reads back, however its lines are broken") {
  const std::string text = to_dimacs(all_clauses(3), {{"key", 7}}, "a note");
  const DimacsFile file = parse_dimacs(text, "f");
  CHECK(file.header.at("key") == 7);
  CHECK(to_dimacs(file.cnf, {{"key", 7}}, "a note") == text);
  const Cnf loose =
      parse_dimacs("\xEF\xBB\xBF" + header + "p cnf 2 2\r\n1\n\n-2 0 2\nc x\ncomment\n0", "f").cnf;
  CHECK(loose.clauses() == 2);
  CHECK(loose.clause(0).size() == 2);
}

TEST_CASE("faulty DIMACS gets an error with the place") {
  const auto [text, message] = GENERATE(table<std::string, std::string>(
      {{"", "f, line 1: the file ends before its 'p cnf' line"},
       {"p cnf 1 1\n1 0\n", "line 1: no 'c decksat' header"},
       {"\x7F"
        "ELF",
        "line 1: expected a DIMACS comment"},
       {"c decksat {\"format\"\np cnf 0 0\n", "the header of f is not valid JSON"},
       {"c decksat " + std::string(10'000, '['), "the header of f is not valid JSON"},
       {"c decksat {\"format\":\"decksat-cnf\",\"version\":99}\np cnf 0 0\n", "newer than"},
       {header + "p dnf 1 1\n", "line 2: expected 'p cnf"},
       {header + "p cnf -1 0\n", "line 2: expected 'p cnf"},
       {header + "p cnf 1 1 1 0\n1 0\n", "line 2: expected 'p cnf"},
       {header + "p cnf 99999999999 1\n", "line 2: '99999999999' is out of range"},
       {header + "p cnf 2 1\n1 3 0\n", "line 3: '3' is out of range"},
       {header + "p cnf 2 1\n1 x 0\n", "line 3: 'x' is not a number"},
       {header + "p cnf 2 1\n1 2", "line 3: the last clause has no closing 0"},
       {header + "p cnf 2 2\n1 2 0\n", "holds 1 clause, but announces 2"}}));
  CHECK_THROWS_WITH(parse_dimacs(text, "f"), ContainsSubstring(message));
}

TEST_CASE("a solver's output is read in each style") {
  for (const char* text : {"c hello\ns SATISFIABLE\nv 1 -2\nv 3 0\nc bye\n", "SAT\r\n1 -2 3 0\r\n",
                           "c--- hello\nSAT 3 1 0"}) {
    const SatResult result = parse_solver_output(text, "m", 3);
    CHECK(result.status == SatStatus::satisfiable);
    CHECK((result.model[Lit(1)] && result.model[Lit(-2)] && result.model[Lit(3)]));
  }
  CHECK(parse_solver_output("s UNSATISFIABLE\n", "m", 3).status == SatStatus::unsatisfiable);
  CHECK(parse_solver_output("INDET\n", "m", 3).status == SatStatus::undecided);
  CHECK(parse_solver_output("c UNKNOWN\n", "m", 3).status == SatStatus::undecided);
}

TEST_CASE("a faulty model gets an error with the place") {
  const auto [text, message] = GENERATE(table<std::string, std::string>(
      {{"", "m, line 1: there is no solver's result"},
       {"one 2 0\n", "line 1: expected a solver's result"},
       {"UNSAT\n1 2 0\n", "line 2: expected a solver's result"},
       {"SAT\nUNSAT\n", "line 2: a second, different result"},
       {"SAT\n1 2", "line 2: the model is missing or has no closing 0"},
       {"SAT\n1 4 0\n", "line 2: '4' is out of range"},
       {"SAT\n1 -1 0\n", "line 2: variable 1 is both true and false"},
       {"SAT\n1 0\n2 0\n", "line 3: more follows the 0"}}));
  CHECK_THROWS_WITH(parse_solver_output(text, "m", 3), ContainsSubstring(message));
}

}  // namespace
}  // namespace decksat::testing::files::solver_formats
