#pragma once

#include <string>
#include <vector>

#include "support/range.hpp"
#include "sweep/table.hpp"
#include "verifier/sweep/tally.hpp"

namespace decksat::sweep {

struct Entry : Row {
  Status status = Status::missing;
  // Asks this cell's question alone.
  std::string command;
};

// What the formats show of a sweep.
struct Report {
  // The command that makes the table.
  std::string command;
  // Decks are shown as a grid for each order, and other games as a plain table.
  bool has_grids = false;
  // In the table's order.
  std::vector<Entry> entries;
  Tally tally;
  // Cells that are left out because the folder has no file of their shard.
  std::int64_t cells_elsewhere = 0;
};

struct ReportOptions {
  // Only for decks.
  Range orders;
  // Whether to work out the reasons that are not stored.
  bool with_reasons = true;
  Stop stop;
};

// Checks each line, but not the proofs that they name: that is verify_sweep's job. Throws Error if
// the folder is unreadable or contradictory.
Report read_report(const Path& folder, const ReportOptions& options = {});

// "0.003", "12", "4,500" or "2.1e+09" core-hours; empty without an estimate.
std::string core_hours_text(const Row& row);

}  // namespace decksat::sweep
