// The export of cubes, from the split to the finished certificate.
#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>

#include "decoder/deck_decoder.hpp"
#include "solver/counting/survey.hpp"
#include "solver/export_cubes.hpp"
#include "solver/sat/sat_solver.hpp"
#include "solver/solve.hpp"
#include "tests/harness/flag_pairs.hpp"
#include "tests/harness/harness.hpp"
#include "verifier/verify.hpp"

namespace decksat::cubes_test {
namespace {

using Catch::Matchers::ContainsSubstring;

std::vector<Path> files_in(const Path& folder, std::string_view extension) {
  std::vector<Path> found;
  std::error_code missing;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(folder, missing)) {
    if (entry.path().extension() == extension) found.push_back(entry.path());
  }
  std::ranges::sort(found);
  return found;
}

// Whether some exported formula has a model. `decode` must accept that model's deck.
bool some_cube_has_a_deck(const Question& question, std::int64_t width) {
  const testing::ScratchFolder scratch;
  export_cubes(question, scratch / "d", width, {});
  return std::ranges::any_of(files_in(scratch / "d", ".cnf"), [](const Path& path) {
    const DimacsFile file = parse_dimacs(testing::contents(path), "a cube");
    const SatResult result = SatSolver(file.cnf).solve(no_conflict_limit, {});
    return decode_deck(file, result).verdict == Verdict::exists;
  });
}

// The cubes of (6,13,29), each with its proof.
struct ProvedCubes {
  ProvedCubes() {
    export_cubes(question, folder, 3, {});
    for (Path path : files_in(folder, ".cnf")) {
      const Cnf cnf = parse_dimacs(testing::contents(path), "a cube").cnf;
      proofs.push_back(path.replace_extension(".lrat"));
      REQUIRE(solve_with_proof(cnf, no_conflict_limit, {}, path).status ==
              SatStatus::unsatisfiable);
    }
    REQUIRE(proofs.size() > 3);
  }

  Answer finish() const { return solve(question, Method::search, {.certificate = folder}); }

  Question question = Question{}.at({6, 13, 29});
  testing::ScratchFolder scratch;
  Path folder = scratch / "d";
  std::vector<Path> proofs;
};

TEST_CASE("the formulas of cubes agree with brute force under every two conditions") {
  const std::int64_t width = GENERATE(0, 2);
  for (Question question : brute::questions_with_up_to_two_flags()) {
    question.order = {2, 4};
    question.cards = {0, question.automorphism == 1 ? 13 : 6};
    counting::Survey survey(question, counting::Rules::basic);
    while (const auto open = survey.next({})) {
      const Question asked = question.at(open->cell);
      CAPTURE(to_flags(asked), width);
      CHECK(some_cube_has_a_deck(asked, width) == (brute::count_by_brute_force(asked) > 0));
    }
  }
}

TEST_CASE("the formulas of cubes lose no cell of the census of order 5") {
  for (const testing::CensusRow& row : testing::census()) {
    if (row.cell.order != 5) continue;
    CAPTURE(to_string(row.cell));
    Question question = Question{}.at(row.cell);
    CHECK(some_cube_has_a_deck(question, 2));
    question.maximal.required = true;
    CHECK(some_cube_has_a_deck(question, 2) == (row.maximal_classes > 0));
  }
}

TEST_CASE_METHOD(ProvedCubes, "proofs of all cubes give a certificate with the evidence lrat") {
  const Answer answer = finish();
  CHECK(answer.evidence == Evidence::lrat);
  CHECK(answer.statistics.outside_proofs == std::ssize(proofs));
  CHECK(answer.statistics.conflicts == 0);
  const Verification verified = verify_certificate(folder);
  CHECK(verified.standing == Standing::verified);
  CHECK(verified.version == 2);
  CHECK(verified.conclusion.evidence == Evidence::lrat);
}

TEST_CASE_METHOD(ProvedCubes, "a missing proof of a cube is made, and no other") {
  std::filesystem::remove(proofs.front());
  CHECK(finish().statistics.outside_proofs == std::ssize(proofs) - 1);
  CHECK(verify_certificate(folder).standing == Standing::verified);
}

TEST_CASE_METHOD(ProvedCubes, "the checker rejects a cube whose proof is missing or another's") {
  finish();
  const auto size = [](const Path& path) { return std::filesystem::file_size(path); };
  const auto [least, greatest] = std::ranges::minmax(proofs, {}, size);
  write_file(greatest, testing::contents(least));
  CHECK(verify_certificate(folder).standing == Standing::rejected);
  std::filesystem::remove(greatest);
  CHECK_THAT(verify_certificate(folder).detail, ContainsSubstring("is missing"));
}

TEST_CASE_METHOD(ProvedCubes, "a plan that is damaged or claims too much is not believed") {
  const std::string plan =
      GENERATE("{", R"({"proof":{},"ticks":[]})", R"({"proof":{"formula":[]},"ticks":[]})");
  write_file(folder / "cases/6-13-29/plan.json", plan);
  CHECK(finish().verdict == Verdict::impossible);
  CHECK(verify_certificate(folder).standing == Standing::verified);
}

TEST_CASE("the encoding cube-1 is frozen") {
  std::vector<Range> labelled(9, Range::only(3));
  labelled.insert(labelled.end(), 9, Range::only(2));
  std::vector<Range> anchored(labelled.begin(), labelled.begin() + 3);
  anchored.insert(anchored.end(), 2, Range::only(2));
  anchored.insert(anchored.end(), 13, Range{2, 3});
  std::rotate(labelled.begin() + 3, labelled.begin() + 9, labelled.begin() + 11);
  const Deck cube = deck_from_json(json::parse("[[0,1,2,3,4],[0,5,6,11,12],[1,5,7,13,14]]"));
  std::string clauses;
  for (const auto& [question, bounds] :
       {std::pair{Question{.automorphism = 3}, anchored},
        {Question{.maximal = {.required = true}}, labelled},
        {Question{.maximal = {.forbidden = true}, .given = {cube.front()}}, anchored}}) {
    const Cnf cnf = encode_cube(question, {5, 9, 18}, {bounds}, cube, {}).cnf;
    REQUIRE(cnf.clauses() > 1000);
    clauses += to_dimacs(cnf, {});
  }
  CHECK(sha256(clauses) == "c89fa2ce8a7a39b9e27aad64a66a0cb63750c2256a0f1569023f1f9c40de5760");
}

}  // namespace
}  // namespace decksat::cubes_test
