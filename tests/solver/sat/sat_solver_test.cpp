#include "solver/sat/sat_solver.hpp"

#include <catch2/catch_test_macros.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>
#include <cstdlib>

#include "encoder/deck/formula.hpp"
#include "tests/harness/harness.hpp"

namespace decksat::sat_solver_test {
namespace {

TEST_CASE("CaDiCaL's variables change no search, and stay in the environment") {
  const Cnf cnf = encode_cells({}, {{5, 12, 21}}, true, std::nullopt).cnf;
  const auto conflicts = [&] {
    SatSolver solver(cnf);
    const SatSolver second(cnf);
    solver.solve(no_conflict_limit, {});
    return solver.conflicts();
  };
  const std::int64_t usual = conflicts();
  for (const char* const name : {"CADICAL_PHASE", "CADICAL_RESTART"}) {
    setenv(name, "0", 1);
    CHECK(conflicts() == usual);
    CHECK(std::getenv(name) != nullptr);
    unsetenv(name);
  }
}

TEST_CASE("a variable that would make CaDiCaL abort is named, and stays in the environment") {
  const testing::ScratchFolder scratch;
  const Cnf empty;
  for (const char* const name :
       {"CADICAL_API_TRACE", "CADICALAPITRACE", "CADICAL_LIDRUP_TRACE", "CADICALLIDRUPTRACE"}) {
    setenv(name, (scratch / "trace").c_str(), 1);
    CHECK_THROWS_WITH(SatSolver(empty), Catch::Matchers::ContainsSubstring(name));
    CHECK(std::getenv(name) != nullptr);
    unsetenv(name);
  }
  CHECK(std::filesystem::is_empty(scratch.path()));
}

}  // namespace
}  // namespace decksat::sat_solver_test
