#pragma once

#include "sweep/stages/shard_run.hpp"

namespace decksat::sweep {

// Settles what Table::construct can, and then what Table::settle_cheaply can. Most cells end here,
// so it starts no process, and writes their lines in batches.
void settle_cheap_cells(ShardRun& run);

}  // namespace decksat::sweep
