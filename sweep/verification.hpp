#pragma once

#include <functional>
#include <string>
#include <vector>

#include "sweep/tally.hpp"
#include "verifier/verify.hpp"

namespace decksat::sweep {

struct SweepVerification {
  // "game" and "question", and the command that asks it.
  json::object claim;
  std::string command;
  // What the lines say.
  Tally tally;
  // Cells whose answer was checked in full, so none that is unknown, cited or only recorded.
  std::int64_t verified_cells = 0;
  // Cells whose line holds, but whose proof is not stored.
  std::int64_t recorded_cells = 0;
  // Each missing, contradictory or rejected cell, in words. The sweep passes if there is none.
  std::vector<std::string> faults;
};

using VerificationProgress = std::function<void(const std::string&)>;

// Checks every cell of the sweep in `folder`. Throws Error if it is unreadable or of a newer
// version, and Stopped if told to stop.
SweepVerification verify_sweep(
    const Path& folder, const VerifyOptions& options = {},
    const VerificationProgress& progress = [](const std::string&) {});

}  // namespace decksat::sweep
