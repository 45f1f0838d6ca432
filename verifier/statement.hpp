#pragma once

#include "verifier/sweep/verification.hpp"

// What `decksat verify` and `decksat-verify` say of a folder.
namespace decksat {

struct Statement {
  Standing standing = Standing::rejected;
  // What was checked, or why the folder is rejected.
  std::string detail;
  // Every condition, as flags; for a sweep, its command.
  std::string question;
  Verdict verdict = Verdict::unknown;
  std::optional<bool> optimal;
  json::object as_json;
  std::string as_text;

  int exit_code() const;
};

// Checks a certificate or a sweep. Throws Error if it is unreadable or of a newer version, and
// Stopped if told to stop.
Statement verify_folder(const Path& folder, const VerifyOptions& options = {},
                        const sweep::SweepCallbacks& callbacks = {});

}  // namespace decksat
