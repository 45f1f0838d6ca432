#pragma once

#include "decksat/common.hpp"

namespace decksat::api {

// A certificate that rests on a published result is `cited`: it can be read, but not checked.
enum class Standing { verified, rejected, cited };

struct Verification {
  Standing standing = Standing::rejected;
  // What was checked, or why the certificate is rejected.
  std::string detail{};
  // The question that the certificate is about, as command-line flags, and what it claims. For a
  // sweep they are its command, and `unknown`.
  std::string question{};
  Verdict verdict = Verdict::unknown;
  Output output{};
};

// Checks a certificate, or every cell of a sweep, without trusting the search that wrote it.
Verification verify(const std::filesystem::path& certificate, int threads = 1);
// Each rebuilt formula is also written under `cnf_folder`, for an outside checker.
Verification verify(const std::filesystem::path& certificate, const Options& options,
                    const std::optional<std::filesystem::path>& cnf_folder = {});

}  // namespace decksat::api
