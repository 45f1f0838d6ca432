#pragma once

#include <cstdint>
#include <optional>

#include "decoder/format1/counting/rules.hpp"
#include "solver/solve.hpp"

namespace decksat {

Rules rules_of(Method method);

// The ladder, without a manifest: proofs go under `cases`, if given. After about `most_ticks` of
// search (see Meter) the answer is "unknown".
Answer climb_ladder(const Question& question, Method method, const Effort& effort,
                    const std::optional<Path>& cases, std::int64_t most_ticks = Range::unbounded);

// Whether counting and cited results refute the question within `most_ticks`.
bool is_quickly_refuted(const Question& question, Method method, const Stop& stop,
                        std::int64_t most_ticks);

}  // namespace decksat
