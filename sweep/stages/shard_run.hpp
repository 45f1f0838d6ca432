#pragma once

#include <functional>
#include <string>

#include "sweep/engine.hpp"
#include "sweep/journal.hpp"
#include "sweep/workers/workers.hpp"

namespace decksat::sweep {

// What the stages of one run share.
struct ShardRun {
  ShardRun(const Table& swept, const Settings& chosen);

  const Results& results() const { return journal.results(); }
  // A row under this run's method and seed. An unknown cell keeps its estimate.
  Row new_row(int cell, Finding finding) const;
  // Such a row with what is known of the cell so far.
  Row renewed_row(int cell) const;
  // That row, after work that left no result.
  Row unfinished_row(int cell, std::string reason) const;

  // Stores what a worker has found, unless the cell was settled in the meantime.
  void accept(int cell, Row row);

  // Keeps all workers busy until `start_one` has nothing left to start, or the stop fires.
  void work_while(const std::function<bool()>& start_one);

  const Table& table;
  const Settings& settings;
  Journal journal;
  // For the progress line.
  std::string activity;
  // Called for each cell that `accept` settles.
  std::function<void(int)> on_settled = [](int) {};
  // After the journal, so that the workers are gone before its lock is.
  Workers workers;
};

}  // namespace decksat::sweep
