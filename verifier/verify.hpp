#pragma once

#include "decoder/verification.hpp"

namespace decksat {

// Checks the certificate in `folder`, for whichever game. Throws Error if it is unreadable or of a
// newer version, and Stopped if told to stop.
Verification verify_certificate(const Path& folder, const VerifyOptions& options = {});

}  // namespace decksat
