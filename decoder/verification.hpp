#pragma once

#include <optional>
#include <string>

#include "instances/answer.hpp"
#include "instances/objective.hpp"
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

// Only a sweep can be `partly_checked`: it names a proof that is not at hand.
enum class Standing { verified, rejected, cited, partly_checked };

struct Verification {
  Standing standing = Standing::rejected;
  // What was checked, or why the certificate is rejected.
  std::string detail;
  int version = 0;
  // The question that was checked, with every condition: as JSON, and as flags.
  json::object question;
  std::string question_flags;
  // What the certificate claims.
  Conclusion conclusion;
  bool uses_bruck_ryser = false;
  // Of a certificate of decks that answers an optimisation.
  std::optional<Objective> objective;
  // Present if the certificate answers an optimisation with an example.
  std::optional<bool> optimal;
  // Where the best value was shown to lie, if the certificate bounds it from both sides.
  std::optional<Range> bounds;
};

}  // namespace decksat
