#pragma once

#include <utility>
#include <vector>

#include "support/resumable/locked_file.hpp"
#include "verifier/sweep/results.hpp"

namespace decksat::sweep {

// A shard's file of results, and what the files of all shards say together. Each result is one JSON
// line, added at the end. A line counts once it is whole, so a crash can cost no more than the line
// that was being written.
class Journal {
 public:
  // Refuses a folder of another question, one with contradictory lines, and one in which a running
  // sweep may be working on the same cells.
  Journal(const TableRules& table, const Path& folder, Shard shard, const Stop& stop);

  const Results& results() const { return results_; }
  // The shard's cells, and how many of them have each status.
  const std::vector<int>& cells() const { return cells_; }
  const Tally& tally() const { return tally_; }

  // Stores rows of the shard's cells, which are on the disk when this returns. A settled cell only
  // ever gets its own row back, with a record in place of its proof.
  void enter(std::vector<std::pair<int, Row>> rows);
  void enter(int cell, Row row);
  // Opens a cell of the shard again. Its line stays in the file until `compact`.
  void withdraw(int cell);

  // Leaves one line for each cell, in the table's order. Nothing may be entered afterwards.
  void compact();

 private:
  void mend_last_line();

  Results results_;
  LockedFile file_;
  std::vector<int> cells_;
  Tally tally_;
};

}  // namespace decksat::sweep
