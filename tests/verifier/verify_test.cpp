#include "verifier/verify.hpp"

#include <catch2/catch_test_macros.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>
#include <format>

#include "decoder/certificate.hpp"
#include "decoder/format1/split_format.hpp"
#include "decoder/lrat_reader.hpp"
#include "solver/export.hpp"
#include "support/text.hpp"
#include "tests/harness/harness.hpp"

namespace decksat {
namespace {

constexpr std::string_view refuted_cell = "-n 6 -c 13 -l 29 --method search --threads 1";

class TestedCertificate {
 public:
  explicit TestedCertificate(std::string_view flags) {
    REQUIRE(testing::run(std::format("solve {} --certificate {}", flags, folder_)).exit <= 1);
  }

  // A copy of one that the first release made for `refuted_cell`.
  TestedCertificate() {
    std::filesystem::copy(DECKSAT_SOURCE_DIR
                          "/tests/compatibility/stored/finished-sweep/proofs/6-13-29-sat",
                          folder_, std::filesystem::copy_options::recursive);
  }

  std::vector<Path> files(std::string_view extension) const {
    std::vector<Path> found;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(folder_)) {
      if (entry.path().extension() == extension) found.push_back(entry.path());
    }
    std::ranges::sort(found);
    REQUIRE_FALSE(found.empty());
    return found;
  }

  void edit(const std::function<void(json::object&)>& change) const {
    json::object manifest =
        parse_json_object(testing::contents(Path(folder_) / manifest_name), "manifest");
    change(manifest);
    write_file(Path(folder_) / manifest_name, json::serialize(manifest));
  }

  testing::Run verify() const { return testing::run("verify --json " + folder_); }
  Verification verify_here() const { return verify_certificate(folder_); }

  void check_rejected(const std::string& cause) const {
    const testing::Run run = verify();
    REQUIRE(run.exit == 1);
    CHECK(run.object().at("verified") == false);
    CHECK_THAT(string_at(run.object(), "detail"), Catch::Matchers::ContainsSubstring(cause));
  }

 private:
  testing::ScratchFolder scratch_;
  std::string folder_ = scratch_ / "certificate";
};

// As text, which is LRAT too, after changing its steps.
void rewrite_proof(const Path& path, const std::function<void(std::vector<LratStep>&)>& change) {
  std::vector<LratStep> steps;
  const File file = open_for_reading(path);
  LratReader reader(file.get());
  for (LratStep step; reader.next(step);) {
    if (!step.deletes) steps.push_back(step);
  }
  change(steps);
  std::string text;
  for (const LratStep& step : steps)
    text += std::format("{} {} 0 {} 0\n", step.id, join(step.literals, " "), join(step.ids, " "));
  write_file(path, text);
}

TEST_CASE("verify accepts each kind of evidence, but does not call a citation verified") {
  for (const auto& [flags, evidence, exit] :
       {std::tuple<std::string_view, const char*, int>{refuted_cell, "search", 0},
        {"-n 7 --paired", "counting", 0},
        {"-n 6 -c 13 -l 29 --method cnf", "lrat", 0},
        {"-n 7 --paired --method search", "search", 0},
        {"-n 6 -l 32..", "search", 0},
        {"-n 5 -c 12 -l 20 --maximal", "search", 0},
        {"-n 5 -c 10 -l 19 --automorphism 5", "search", 0},
        {"-n 8 --paired --automorphism 19", "deck", 0},
        {"-n 6 -c 13 -l ..29 --maximize symbols", "deck", 0},
        {"-n 11 --paired", "cited", 3}}) {
    CAPTURE(flags);
    const testing::Run run = TestedCertificate(flags).verify();
    CHECK(run.exit == exit);
    CHECK(run.object().at("verified") == (exit == 0));
    CHECK(run.object().at("evidence") == evidence);
  }
}

TEST_CASE("verify rejects a damaged refutation of format 1") {
  const TestedCertificate certificate;
  const std::vector<Path> proofs = certificate.files(".lrat");
  SECTION("but not its proof in text") {
    rewrite_proof(proofs[0], [](auto&) {});
    CHECK(certificate.verify().exit == 0);
  }
  SECTION("a flipped literal") {
    rewrite_proof(proofs[0], [](auto& steps) { steps.front().literals.front() *= -1; });
    certificate.check_rejected("does not follow");
  }
  SECTION("a wrong hint") {
    rewrite_proof(proofs[0], [](auto& steps) { steps.back().ids.back() = 1; });
    certificate.check_rejected("does not follow");
  }
  SECTION("a cut-off proof") {
    rewrite_proof(proofs[0], [](auto& steps) { steps.pop_back(); });
    certificate.check_rejected("before it derives the empty clause");
  }
  SECTION("the proof of another formula") {
    write_file(proofs.front(), testing::contents(proofs.back()));
    certificate.check_rejected(proofs.front().filename());
  }
  SECTION("a missing proof") {
    std::filesystem::remove(proofs[0]);
    certificate.check_rejected("missing");
  }
  SECTION("a missing case") {
    std::filesystem::remove(certificate.files(".split").back());
    certificate.check_rejected("this case is missing");
  }
  SECTION("a changed question") {
    certificate.edit(
        [](json::object& manifest) { manifest["question"].as_object()["symbols"] = "28..29"; });
    certificate.check_rejected("6-13-28");
  }
  SECTION("other evidence") {
    certificate.edit([](json::object& manifest) { manifest["evidence"] = "counting"; });
    certificate.check_rejected("evidence is 'checked search'");
  }
  SECTION("a newer format, or an unknown condition, rule or encoding") {
    const json::object original{{"version", 1}, {"rules", "basic-1"}, {"encoding", "incidence-1"}};
    for (const auto& [key, value] : json::object{{"version", 3},
                                                 {"rules", "basic-2"},
                                                 {"encoding", "other"},
                                                 {"question", json::object{{"colour", "red"}}}}) {
      certificate.edit([&](json::object& manifest) {
        for (const auto& entry : original) manifest[entry.key()] = entry.value();
        manifest[key] = value;
      });
      CHECK(certificate.verify().exit == 2);
    }
  }
}

TEST_CASE("verify rejects a damaged refutation of format 2") {
  const TestedCertificate certificate(refuted_cell);
  const Path tree = certificate.files(".tree").front();
  SECTION("a missing tree") {
    std::filesystem::remove(tree);
    certificate.check_rejected("is missing");
  }
  SECTION("a tree that is cut off anywhere, or goes on") {
    const std::string whole = testing::contents(tree);
    for (std::size_t size = 0; size < whole.size(); size += 1 + (whole.size() / 50)) {
      write_file(tree, whole.substr(0, size));
      REQUIRE(certificate.verify_here().standing == Standing::rejected);
    }
    write_file(tree, whole + '\0');
    certificate.check_rejected("more follows");
  }
  SECTION("a dropped case") {
    certificate.edit([](json::object& manifest) {
      manifest["cells"].at_pointer("/6-13-29/cases").as_array().pop_back();
    });
    certificate.check_rejected("no case or count");
  }
  SECTION("a wider question") {
    certificate.edit(
        [](json::object& manifest) { manifest["question"].as_object()["symbols"] = "28..29"; });
    certificate.check_rejected("(6,13,28)");
  }
  SECTION("other evidence") {
    certificate.edit([](json::object& manifest) { manifest["evidence"] = "counting"; });
    certificate.check_rejected("not what the manifest says");
  }
}

TEST_CASE("verify rejects a split that is cut off, or claims that a card does not fit") {
  const TestedCertificate certificate;
  const Path path = certificate.files(".split").front();
  const std::string split = testing::contents(path);
  for (std::size_t size = 0; size < split.size(); size += 3) {
    write_file(path, split.substr(0, size));
    REQUIRE(certificate.verify_here().standing == Standing::rejected);
  }
  // One branch on the root, whose every card is dismissed or said to be a copy of the root.
  for (const char fate : {'\1', '\2', '\3'}) {
    write_file(path, std::string(format1::split_magic) + std::string{'\1', '\0', '\0'} +
                         std::string(400, fate));
    certificate.check_rejected("false reason");
  }
  write_file(path, std::string(format1::split_magic) + std::string{'\1', '\0', '\1', '\x1c'});
  certificate.check_rejected("may miss a deck");
}

TEST_CASE("verify rejects a deck that misses an axiom or a condition") {
  const auto ask = [](std::string_view key, const json::value& value) {
    return [=](json::object& manifest) { manifest["question"].as_object()[key] = value; };
  };
  const std::vector<std::function<void(json::object&)>> changes{
      ask("cards", "12"),
      ask("multiplicity", "4"),
      ask("profile", "4:13"),
      ask("symmetric", true),
      ask("paired", true),
      ask("maximal", true),
      ask("automorphism", 2),
      ask("given", json::parse("[[0,1,2],[0,1]]")),
      [](json::object& manifest) {
        manifest["question"] = json::parse(R"({"given":[[0]],"given_size":5})");
      },
      [](json::object& manifest) { manifest["deck"].as_array().pop_back(); },
      [](json::object& manifest) {
        manifest["deck"].as_array()[0] = manifest["deck"].as_array()[1];
      },
      [](json::object& manifest) { manifest["parameters"].as_object()["cards"] = 12; },
      [](json::object& manifest) { manifest["optimal"] = true; }};
  for (const auto& change : changes) {
    const TestedCertificate certificate("-n 4 -c 11");
    certificate.edit(change);
    CHECK(certificate.verify().exit == 1);
  }
}

TEST_CASE("verify rejects a false count and a false optimum") {
  const TestedCertificate counted("-n 7 --paired");
  counted.edit([](json::object& manifest) { manifest["question"].as_object()["order"] = "8"; });
  CHECK(counted.verify().exit == 1);
  const TestedCertificate optimum("-n 5 -l ..19 --maximize cards");
  CHECK(optimum.verify().object().at("optimal") == true);
  optimum.edit(
      [](json::object& manifest) { manifest["question"].as_object()["symbols"] = "..20"; });
  CHECK(optimum.verify().exit == 1);
}

TEST_CASE("stored certificates of each format still verify") {
  for (const int version : {1, 2}) {
    int checked = 0;
    for (const auto& entry : std::filesystem::directory_iterator(
             testing::data_path(std::format("certificates-{}", version)))) {
      CAPTURE(entry.path());
      const Verification found = verify_certificate(entry.path());
      CHECK(found.standing == Standing::verified);
      CHECK(found.version == version);
      ++checked;
    }
    CHECK(checked >= 6);
  }
}

TEST_CASE("the encoding incidence-1 is frozen") {
  std::string clauses;
  for (const Question& question : {Question{}.at({5, 12, 21}),
                                   Question{.order = Range::only(4), .maximal = {.required = true}},
                                   Question{.profile = Profile{{2, 3}, {3, 4}},
                                            .maximal = {.forbidden = true},
                                            .automorphism = 6}}) {
    const std::string dimacs = export_formula(question, {}).text;
    clauses += dimacs.substr(dimacs.find("\np cnf"));
  }
  CHECK(sha256(clauses) == "b39cb34c294346703e5ed4b21893ea99c6514985cc48d394f4a8436197f93ebf");
}

}  // namespace
}  // namespace decksat
