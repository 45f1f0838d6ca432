#pragma once

#include "solver/export.hpp"

namespace decksat {

inline constexpr std::string_view family_index_name = "index.jsonl";

// Writes a formula for each cell of the question with n + 1 <= c <= Delta and c <= l <= c n / 2,
// and an index, into a new or empty folder. Each cell is solved for up to `seconds`. Returns how
// many formulas there are. At a stop it writes the index of those so far, and throws Stopped.
std::int64_t export_family(const Question& question, const ExportStyle& style, const Path& folder,
                           double seconds, const Effort& effort);

}  // namespace decksat
