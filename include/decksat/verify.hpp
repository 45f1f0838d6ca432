#pragma once

#include "decksat/common.hpp"

namespace decksat::api {

// A certificate that rests on a published result is `cited`: it can be read, but not checked.
// A sweep is `partly_checked` if it names a proof that is not at hand, and all else in it holds.
enum class Standing { verified, rejected, cited, partly_checked };

struct Verification {
  Standing standing = Standing::rejected;
  // What was checked, or why the certificate is rejected.
  std::string detail{};
  // The question that the certificate is about, as command-line flags with any given cards, and
  // what it claims. For a sweep they are its command, and `unknown`.
  std::string question{};
  Verdict verdict = Verdict::unknown;
  // For the example of an optimisation: whether the certificate claims that none is better.
  std::optional<bool> optimal{};
  Output output{};
};

struct Verifying {
  // Each rebuilt formula is also written under this folder, for an outside checker.
  std::optional<std::filesystem::path> write_cnf{};
  // Search again for each proof that a sweep does not store, and check it. The sweep is not
  // changed.
  bool regenerate = false;
};

// Checks a certificate, or every cell of a sweep, without trusting the search that wrote it.
Verification verify(const std::filesystem::path& certificate, const Options& options = {},
                    const Verifying& verifying = {});

}  // namespace decksat::api
