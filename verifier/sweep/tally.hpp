#pragma once

#include <array>
#include <cstdint>
#include <string>

#include "verifier/sweep/row.hpp"

namespace decksat::sweep {

// Where a cell stands. `recorded` is settled by a proof that is not stored; `missing` has no line.
enum class Status { exists, counting, search, lrat, recorded, cited, unknown, missing };
inline constexpr std::array all_statuses{Status::exists,  Status::counting, Status::search,
                                         Status::lrat,    Status::recorded, Status::cited,
                                         Status::unknown, Status::missing};

Status status_of(const Row& row);
// One word, as in the enumeration.
std::string_view to_string(Status status);
// "impossible by counting".
std::string_view meaning(Status status);

// How many cells have each status.
class Tally {
 public:
  std::int64_t& operator[](Status status) { return counts_[static_cast<int>(status)]; }
  std::int64_t operator[](Status status) const { return counts_[static_cast<int>(status)]; }

  std::int64_t cells() const;
  std::int64_t impossible() const;
  // Unknown or missing.
  std::int64_t open() const;

 private:
  std::array<std::int64_t, all_statuses.size()> counts_{};
};

// "975 cells: 52 exist, 923 impossible (915 by counting, 8 by a checked search), 0 unknown".
std::string to_string(const Tally& tally);
json::object to_json(const Tally& tally);

}  // namespace decksat::sweep
