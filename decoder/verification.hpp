#pragma once

#include <optional>
#include <string>

#include "instances/answer.hpp"
#include "support/files.hpp"
#include "support/range.hpp"
#include "support/stop.hpp"

namespace decksat {

struct VerifyOptions {
  int threads = 1;
  Stop stop;
  // Write each rebuilt formula under this folder, named as its proof is, for an outside checker.
  std::optional<Path> cnf_folder;
};

// What a refutation that has passed its check rests on.
struct CheckedRefutation {
  Evidence evidence = Evidence::counting;
  bool uses_bruck_ryser = false;
  std::int64_t cubes = 0;
  std::int64_t formulas = 0;
};

enum class Standing { verified, rejected, cited };

struct Verification {
  Standing standing = Standing::rejected;
  // What was checked, or why the certificate is rejected.
  std::string detail;
  // The question as the manifest has it, and as flags.
  json::object question;
  std::string question_flags;
  // What the certificate claims.
  Conclusion conclusion;
  // Present if the certificate answers an optimisation.
  std::optional<bool> optimal;
  // Where the best value was shown to lie, if the certificate bounds it from both sides.
  std::optional<Range> bounds;
};

}  // namespace decksat
