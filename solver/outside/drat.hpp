#pragma once

#include <string_view>

#include "support/files.hpp"

namespace decksat {

inline constexpr const char* drat_advice =
    "this is a DRAT proof, not LRAT; run cadical with --lrat, or convert it with 'drat-trim CNF "
    "PROOF -L FILE'";

// From the first steps of a proof that has failed as LRAT. Requires a file that can be rewound.
bool looks_like_drat(std::FILE* proof);
bool looks_like_drat(const Path& proof);

}  // namespace decksat
