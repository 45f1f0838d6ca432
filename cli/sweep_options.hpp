#pragma once

#include "cli/arguments.hpp"
#include "decksat/sweep.hpp"

// What the sweeps of all games share.
namespace decksat::cli {

// --out, --time-limit, --jobs, --shard, --seed, --memory-limit, --keep-proofs and --json.
Options sweep_options();
// These read those, and --method and --estimate where the command has them.
api::Sweeping read_sweeping(const Arguments& arguments);
api::Options read_cell_options(const Arguments& arguments);

}  // namespace decksat::cli
