#pragma once

#include <utility>
#include <vector>

#include "sweep/journal.hpp"
#include "verifier/sweep/results.hpp"

namespace decksat::sweep {

// A shard's hold on a sweep's folder: what is known, and the one way to add to it.
class Ledger {
 public:
  // Refuses a folder of another question, one with contradictory lines, and one in which a running
  // sweep may be working on the same cells.
  Ledger(const TableRules& table, const Path& folder, Shard shard, const Stop& stop);

  const Results& results() const { return results_; }
  // The shard's cells, and their counts.
  const std::vector<int>& cells() const { return cells_; }
  const Tally& tally() const { return tally_; }

  bool has_lock() const { return journal_.has_lock(); }

  // Stores rows of the shard's cells. A settled cell only ever gets its own row back, with a
  // record in place of its proof.
  void enter(std::vector<std::pair<int, Row>> rows);
  void enter(int cell, Row row);
  // Opens a cell of the shard again. Its line stays in the file until close_tidily.
  void withdraw(int cell);

  // Leaves one line for each cell in the shard's journal, in the table's order.
  void close_tidily();
  void close() { journal_.close(); }

 private:
  Results results_;
  Journal journal_;
  std::vector<int> cells_;
  Tally tally_;
};

}  // namespace decksat::sweep
