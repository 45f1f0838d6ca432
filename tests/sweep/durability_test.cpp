// What a sweep does about losses of power, kills, damaged proofs and missing locks.
#include <fcntl.h>

#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>
#include <cstdarg>
#include <format>

#include "decoder/certificate.hpp"
#include "support/resumable/locked_file.hpp"
#include "support/text.hpp"
#include "sweep/deck_table.hpp"
#include "sweep/engine.hpp"
#include "sweep/folder.hpp"
#include "tests/harness/harness.hpp"

namespace decksat::sweep::durability_test {
namespace {

// What a call for a lock fails with, if not 0.
int lock_failure = 0;
// While there is a list, each file or folder that is synced joins it.
std::vector<Path>* synced = nullptr;

void note_sync(int descriptor) {
  if (synced == nullptr) return;
  synced->push_back(std::filesystem::read_symlink(std::format("/proc/self/fd/{}", descriptor)));
}

}  // namespace

// The linker sends decksat's calls here.
extern "C" {
int __real_fcntl(int descriptor, int command, ...);
int __real_fsync(int descriptor);
int __real_fdatasync(int descriptor);

int __wrap_fcntl(int descriptor, int command, ...) {
  if (lock_failure != 0 && (command == F_OFD_SETLK || command == F_OFD_GETLK)) {
    errno = lock_failure;
    return -1;
  }
  std::va_list rest;
  va_start(rest, command);
  void* const argument = va_arg(rest, void*);
  va_end(rest);
  return __real_fcntl(descriptor, command, argument);
}
int __wrap_fsync(int descriptor) {
  note_sync(descriptor);
  return __real_fsync(descriptor);
}
int __wrap_fdatasync(int descriptor) {
  note_sync(descriptor);
  return __real_fdatasync(descriptor);
}
}

namespace {

namespace fs = std::filesystem;
using Catch::Matchers::ContainsSubstring;

// A table of one cell, which only a search refutes.
struct OneProof {
  ~OneProof() {
    lock_failure = 0;
    synced = nullptr;
  }

  testing::ScratchFolder scratch;
  Path folder = fs::canonical(scratch.path()) / "t";
  Path proof = folder / "proofs/6-13-29-sat";
  DeckTable table{
      Question{.order = Range::only(6), .cards = Range::only(13), .symbols = Range::only(29)}};
  std::string remarks;
  Settings settings{.folder = folder,
                    .method = Method::search,
                    .remark = [this](const std::string& text) { remarks += text; }};

  Tally run() const { return run_sweep(table, settings); }
  int sh(const std::string& line) const {
    return testing::shell("cd " + testing::shell_word(folder.string()) + " && " + line).exit;
  }
};

TEST_CASE_METHOD(OneProof, "A proof is on the disk before the line that cites it") {
  std::vector<Path> order;
  synced = &order;
  REQUIRE(run()[Status::search] == 1);
  // The journal's last sync is that of the settled line.
  const Path journal = journal_path(folder, table, {});
  while (!order.empty() && order.back() != journal) order.pop_back();
  const Path written = folder / "work" / proof.filename();
  REQUIRE(!order.empty());
  // First comes the header, while it is still a draft.
  CHECK(AtomicFile::is_leftover(order.front()));
  std::vector<Path> needed{folder, folder / "proofs", written};
  for (const auto& entry : fs::recursive_directory_iterator(proof)) {
    needed.push_back(written / entry.path().lexically_relative(proof));
  }
  for (const Path& path : needed) {
    CAPTURE(path);
    CHECK(std::ranges::count(order, path) > 0);
  }
}

TEST_CASE_METHOD(OneProof, "A cell whose proof is missing or damaged is done again") {
  const std::string harm =
      GENERATE("rm -r proofs", "rm -r proofs/*-sat/cases", "rm proofs/*/manifest.json",
               "truncate -s 9 proofs/*/manifest.json", "sed -i s/29/28/ proofs/*/manifest.json",
               "find proofs/*/cases -type f -exec truncate -s 20 {} +",
               "rm -r proofs/*.sha256 proofs/*-sat/cases");
  CAPTURE(harm);
  run();
  REQUIRE(sh(harm) == 0);
  const bool has_remains = fs::exists(proof);
  SECTION("with time for it") {}
  SECTION("after a run with no time, which must not call it settled") {
    settings.time_limit = 0;
    CHECK(run().open() == 1);
    settings.time_limit.reset();
  }
  CHECK(run()[Status::search] == 1);
  CHECK_THAT(remarks, ContainsSubstring("(6,13,29) is done again"));
  CHECK(sh("decksat verify .") == 0);
  CHECK(fs::exists(folder / "damaged" / proof.filename()) == has_remains);
}

TEST_CASE_METHOD(OneProof, "A cell that is done again outranks its line in another shard's file") {
  settings.shard = {0, 2};
  run();
  fs::remove_all(proof);
  settings.shard = {};
  settings.method = Method::automatic;
  CHECK(run().open() == 0);
  CHECK(sh("decksat verify .") == 0);
}

TEST_CASE_METHOD(OneProof, "A sound proof is kept, with or without its checksum") {
  run();
  const auto written = fs::last_write_time(proof / manifest_name);
  for (const char* const change : {"true", "rm proofs/*.sha256", "echo x | tee proofs/*.sha256"}) {
    REQUIRE(sh(change) == 0);
    CHECK(run().open() == 0);
    CHECK(remarks.empty());
    CHECK(fs::last_write_time(proof / manifest_name) == written);
  }
}

TEST_CASE_METHOD(OneProof, "Without locks a second run is kept out all the same") {
  lock_failure = GENERATE(ENOSYS, ENOLCK, EOPNOTSUPP);
  CHECK(run()[Status::search] == 1);
  CHECK(sh("decksat verify .") == 0);
  {
    const LockedFile running(journal_path(folder, table, {}), "");
    CHECK_THROWS_WITH(run(), ContainsSubstring("already running") && ContainsSubstring(".lock'"));
    settings.shard = {0, 2};
    CHECK_THROWS_WITH(run(), ContainsSubstring("as shard 0/1"));
  }
  CHECK(run().open() == 0);
  CHECK(remarks.empty());
}

TEST_CASE_METHOD(OneProof, "A resumed certificate loses the drafts of a kill, but no live one") {
  const json::object claim{{"game", "deck"}};
  const Path cases = folder / cases_folder_name;
  {
    const CertificateWriter killed(folder, claim, newest_certificate_version);
    create_folders(cases);
    write_file(cases / "finished", "x");
  }
  const std::vector<Path> dead{folder / ".1.decksat-draft", cases / ".2.decksat-draft"};
  for (const Path& draft : dead) write_file(draft, "");
  const auto drafts_left = [&] {
    return std::ranges::count_if(dead, [](const Path& draft) { return fs::exists(draft); });
  };
  SECTION("at once, where there are locks") {
    AtomicFile live(cases / "of another shard");
    const CertificateWriter resumed(folder, claim, newest_certificate_version);
    CHECK(drafts_left() == 0);
    CHECK_NOTHROW(live.commit());
  }
  SECTION("when it is whole, where there are none") {
    lock_failure = ENOSYS;
    {
      CertificateWriter resumed(folder, claim, newest_certificate_version);
      CHECK(drafts_left() == 2);
      resumed.publish({});
    }
    CHECK(drafts_left() == 0);
  }
  CHECK(fs::exists(cases / "finished"));
}

}  // namespace
}  // namespace decksat::sweep::durability_test
