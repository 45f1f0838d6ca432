#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "instances/answer.hpp"
#include "instances/cost_estimate.hpp"
#include "instances/method.hpp"
#include "support/json.hpp"

namespace decksat::sweep {

// Names a cell by whole numbers, as {"order": 7, "cards": 15, "symbols": 35} does.
using Parameters = json::object;

// What a table says of a cell.
struct Finding : Conclusion {
  // The game's own keys, such as "deck" or bounds. They stand beside the others in the cell's line,
  // and reports show them.
  json::object details;
  // Whether the finding rests on a certificate's folder, and not on its line alone.
  bool has_certificate = false;
  // Without a certificate: what the checker needs to follow a refutation by counting.
  json::object cells;
};

// What is left of a certificate that was verified and then removed for its size.
struct ProofRecord {
  std::string recipe;
  std::int64_t bytes = 0;
  std::string sha256;
};

// The search that a cell left unknown has had.
struct Attempt {
  double time_limit = 0;
  // The memory limit that the cell outgrew, or 0.
  std::int64_t outgrown_bytes = 0;
};

struct SampledCost : CostEstimate {
  double time_limit = 0;
};

// One line of a sweep.
struct Row : Finding {
  Parameters parameters;
  Method method = Method::automatic;
  std::uint64_t seed = 0;
  std::optional<ProofRecord> recorded;
  Attempt attempt;
  std::optional<SampledCost> estimate;

  bool settled() const { return verdict != Verdict::unknown; }
};

// "(7,15,35)".
std::string cell_label(const Parameters& cell);

// The name of the row's certificate folder: "7-15-35", or "7-15-35-sat" for that method.
std::string certificate_name(const Row& row);

// Keys with nothing to say are left out, so that lines stay short.
json::object to_json(const Row& row);
// Refuses a key that makes no sense where it stands. Those that it does not know become `details`.
Row row_from_json(const json::object& stored);

}  // namespace decksat::sweep
