#pragma once

#include <cstdint>
#include <functional>

#include "support/stop.hpp"

namespace decksat {

// The cores that this process may use, which on a cluster is fewer than the machine has.
int available_cores();

// Calls work(index, stop) for each index below `count`, starting them in order, on up to `threads`
// threads. The calls share a child of `stop`: once it fires, or a call requests it, no more start.
// The first exception ends the others in the same way, and is thrown again here.
void parallel_for(std::int64_t count, int threads, const Stop& stop,
                  const std::function<void(std::int64_t, const Stop&)>& work);

}  // namespace decksat
