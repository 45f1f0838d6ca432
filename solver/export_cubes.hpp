#pragma once

#include <cstdint>
#include <functional>
#include <string>

#include "instances/question.hpp"
#include "support/files.hpp"
#include "support/stop.hpp"

namespace decksat {

// Writes an unfinished certificate that has a CNF in place of each proof, and returns how many.
// Once another solver's LRAT proofs lie beside them, `solve --method search` on that folder
// finishes it. Each case is split until it has more than `width` cubes, or none can be split.
// Throws Stopped, and then leaves no cubes, when `stop` fires.
std::int64_t export_cubes(
    const Question& question, const Path& folder, std::int64_t width, const Stop& stop,
    const std::function<void(const std::string&)>& progress = [](const std::string&) {});

}  // namespace decksat
