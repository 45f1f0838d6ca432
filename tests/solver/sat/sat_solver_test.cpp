#include "solver/sat/sat_solver.hpp"

#include <catch2/catch_test_macros.hpp>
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
  const testing::ScratchFolder scratch;
  const std::map<std::string, std::string> settings{{"CADICAL_PHASE", "0"},
                                                    {"CADICAL_RESTART", "0"},
                                                    {"CADICAL_API_TRACE", scratch / "api"},
                                                    {"CADICALLIDRUPTRACE", scratch / "lidrup"}};
  for (const auto& [name, value] : settings) setenv(name.c_str(), value.c_str(), 1);
  CHECK(conflicts() == usual);
  CHECK(std::filesystem::is_empty(scratch.path()));
  for (const auto& [name, value] : settings) {
    const char* const kept = std::getenv(name.c_str());
    CHECK((kept != nullptr && kept == value));
    unsetenv(name.c_str());
  }
}

}  // namespace
}  // namespace decksat::sat_solver_test
