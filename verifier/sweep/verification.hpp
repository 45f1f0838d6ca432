#pragma once

#include <functional>
#include <string>
#include <vector>

#include "verifier/sweep/table_rules.hpp"
#include "verifier/sweep/tally.hpp"

namespace decksat::sweep {

struct SweepVerification {
  // "game" and "question", and the command that asks it.
  json::object claim;
  std::string command;
  int version = 0;
  // What the lines say.
  Tally tally;
  // Cells whose answer was checked in full, so none that is unknown, cited or unproved.
  std::int64_t verified_cells = 0;
  std::int64_t regenerated_proofs = 0;
  // Cells whose line rests on a proof that is not at hand.
  std::vector<Parameters> unproved;
  std::vector<Parameters> by_bruck_ryser;
  // Each missing, contradictory or rejected cell, in words.
  std::vector<std::string> faults;

  Standing standing() const {
    if (!faults.empty()) return Standing::rejected;
    return unproved.empty() ? Standing::verified : Standing::partly_checked;
  }
};

// Makes the row's certificate again, if it can, and calls `check` with its folder. It is not
// trusted for anything but to throw Rejected.
using Regeneration = std::function<void(const Row&, const std::function<void(const Path&)>& check)>;

struct SweepCallbacks {
  std::function<void(const std::string&)> progress = [](const std::string&) {};
  // Without it, a proof that is not stored stays unchecked.
  Regeneration regenerate;
};

// Checks every cell of the sweep in `folder`. Throws Error if it is unreadable or of a newer
// version, and Stopped if told to stop.
SweepVerification verify_sweep(const Path& folder, const VerifyOptions& options = {},
                               const SweepCallbacks& callbacks = {});

// Throws Rejected unless the row's stored certificate passes, and is the one that the row needs.
Verification check_stored_certificate(const TableRules& table, const Path& folder, const Row& row,
                                      const VerifyOptions& options);

}  // namespace decksat::sweep
