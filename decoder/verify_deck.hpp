#pragma once

#include "decoder/verification.hpp"

namespace decksat {

// Fills in the question and returns what was checked; throws Rejected if a check fails.
// Requires the version and the conclusion to be read already.
std::string verify_deck_certificate(const Path& folder, const json::object& manifest,
                                    const VerifyOptions& options, Verification& verification);

}  // namespace decksat
