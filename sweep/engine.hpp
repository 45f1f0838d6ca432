#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

#include "sweep/table.hpp"
#include "verifier/sweep/tally.hpp"

namespace decksat::sweep {

struct Settings {
  Path folder;
  Method method = Method::automatic;
  std::uint64_t seed = 0;
  Shard shard;
  // Cells searched at once, each in a process of its own with one thread.
  int jobs = 1;
  // Seconds of search for each cell, in all rounds together. Without it, rounds go on for ever.
  std::optional<double> time_limit;
  // Bytes that the search of one cell may allocate.
  std::optional<std::int64_t> memory_limit;
  // A certificate of more bytes is verified, and then replaced by a ProofRecord.
  std::optional<std::int64_t> keep_proofs;
  // Seconds for sampling the cost of each cell that stays unknown.
  std::optional<double> estimate;
  // Checked examples from elsewhere, as starts for Table::search_neighbours.
  std::vector<Row> offered;
  // The program in which searches run. Empty for decksat-worker.
  Path worker;
  Stop stop;
  // Told the shard's counts and what is going on, several times a second.
  std::function<void(const Tally&, const std::string&)> progress = [](const Tally&,
                                                                      const std::string&) {};
  // Told what the user should know, though the sweep goes on.
  std::function<void(const std::string&)> remark = [](const std::string&) {};
};

// Settles what it can of the shard's cells, going on from what the folder holds, and returns
// their counts. When the stop fires it returns at once, and no finished cell is lost.
Tally run_sweep(const Table& table, const Settings& settings);

}  // namespace decksat::sweep
