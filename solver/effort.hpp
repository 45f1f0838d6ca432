#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>

#include "support/files.hpp"
#include "support/parallel.hpp"
#include "support/resumable/shard.hpp"
#include "support/stop.hpp"

namespace decksat {

// How to search, for any game.
struct Effort {
  int threads = 1;
  // With one thread, the seed fixes the result.
  std::uint64_t seed = 0;
  Stop stop;
  // Where to write the certificate. Finished cases that are already there are reused.
  std::optional<Path> certificate;
  // Work only on this part of the cases. The answer is "impossible" only when the certificate's
  // folder holds the other parts too.
  Shard shard;
  // Whether running out of memory gives "unknown". A sweep wants the exception, to note its limit.
  bool survives_full_memory = false;
  // Told what is going on, in one short line. Any thread may call it.
  std::function<void(const std::string&)> progress = [](const std::string&) {};
  // Told what a user may not expect, such as that a stored proof was rejected. Any thread, too.
  std::function<void(const std::string&)> remark = [](const std::string&) {};
};

}  // namespace decksat
