#pragma once

#include <optional>
#include <vector>

#include "decoder/format1/cases.hpp"
#include "decoder/format1/stored_cases.hpp"
#include "solver/format1/growth.hpp"
#include "support/random.hpp"

namespace decksat::format1 {

struct SplitCost {
  double cubes = 0;
  // Infinite if some cube is too wide to split.
  double ticks = 0;
};

// Knuth's estimate: grow a queue to `width`, go on with a random part of it, and multiply. Narrow
// queues meet fewer isomorphs than the search's do, so it errs high.
SplitCost sample_cost(const Frame& frame, std::int64_t width, Random& random, const Meter& meter);

struct PlannedCase : Case {
  double ticks = 0;
};

// The cases of a cell, cheapest first: for each group the anchored or the labelled ones, whichever
// are already stored or sample cheaper. The same every time; nothing if the cell is too large.
std::optional<std::vector<PlannedCase>> plan_cell(
    const Question& question, const OpenCell& open, Rules rules, const Meter& meter,
    int threads = 1, const std::optional<StoredCases>& stored = std::nullopt);

// Which limit a cell that has no plan is past: "128 symbols".
std::string split_limit(const OpenCell& open);

}  // namespace decksat::format1
