#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace decksat {

// One of `count` runs that share the jobs of a question without talking to each other.
struct Shard {
  static constexpr int most = 1'000'000;

  int index = 0;
  int count = 1;

  // Whether the job at this position of a list is this shard's. Jobs are dealt out in turn. The
  // deal of a list with a name starts at a shard that follows from the name, or else shard 0 would
  // get every list that has only one job. Stored sweeps and censuses rely on this rule.
  bool owns(std::int64_t position, std::string_view list = {}) const;

  bool operator==(const Shard&) const = default;
};

// "0/4".
std::string to_string(Shard shard);

}  // namespace decksat
