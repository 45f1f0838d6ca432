#pragma once

#include <catch2/catch_test_macros.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>
#include <format>

#include "tests/harness/harness.hpp"

namespace decksat::testing {

// Runs lines of sh in one folder.
struct Desk {
  ScratchFolder folder;

  Run sh(const std::string& line) const {
    return shell(std::format("cd {} && {{ {}\n}}", shell_word(folder.path().string()), line));
  }
  Run must(const std::string& line) const {
    Run result = sh(line);
    CAPTURE(line, result.out, result.err);
    REQUIRE(result.exit == 0);
    return result;
  }
  void fails(const std::string& line, int exit, const std::string& cause) const {
    const Run result = sh(line);
    CAPTURE(line);
    CHECK(result.exit == exit);
    CHECK_THAT(result.out + result.err, Catch::Matchers::ContainsSubstring(cause));
  }
  // By the command that docs/sweeps.md gives, so that it shares no code with the program.
  std::string hash_of_folder(const std::string& name) const {
    const std::string hash = "find . -type f | LC_ALL=C sort | xargs sha256sum | sha256sum";
    const std::string line = must(std::format("cd {} && {}", shell_word(name), hash)).out;
    return line.substr(0, line.find(' '));
  }
};

}  // namespace decksat::testing
