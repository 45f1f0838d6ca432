#pragma once

#include <string>

namespace decksat {

// "2.9.3". Canonical forms may differ from one version to the next.
std::string nauty_version();

}  // namespace decksat
