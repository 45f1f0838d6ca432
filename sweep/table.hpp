#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "solver/effort.hpp"
#include "verifier/sweep/table_rules.hpp"

namespace decksat::sweep {

// All that sweeps and their reports know of a game, beyond its rules. `search`, `search_neighbours`
// and `estimate` run in worker processes, on a copy of the table; the others may run on several
// threads at once.
class Table : public virtual TableRules {
 public:
  using Found = std::function<void(const Parameters&, const Finding&)>;

  // All that a worker needs to make the same table, by table_described.
  virtual json::object description() const;

  // An example that needs no search. All cells are asked for one before any is counted.
  virtual Finding construct(const Parameters& /*cell*/, Method /*method*/,
                            const Stop& /*stop*/) const {
    return {};
  }
  // What a few milliseconds can settle. Such a finding may leave its reason to
  // `reason_by_counting`. It throws Stopped only from work with which a search would begin too.
  virtual Finding settle_cheaply(const Parameters& /*cell*/, Method /*method*/,
                                 const Stop& /*stop*/) const {
    return {};
  }

  // Searches for `cell`, which holds the method and, unless this is the first attempt, what the
  // last one found. The effort names a folder for the certificate, which is kept if the finding
  // says that it has one. An "unknown" before the stop fires means that more time would not help.
  virtual Finding search(const Row& cell, const Effort& effort) const = 0;

  // Whether `search_neighbours` is worth calling.
  virtual bool has_neighbours(Method /*method*/) const { return false; }
  // Looks for examples of the `open` cells among those of `starts` and their neighbours.
  virtual void search_neighbours(const std::vector<const Row*>& /*starts*/,
                                 const std::vector<Parameters>& /*open*/, const Effort& /*effort*/,
                                 const Found& /*found*/) const {}

  // What it would cost to refute the cell.
  virtual CostEstimate estimate(const Row& /*cell*/, const Effort& /*effort*/) const { return {}; }

  // Writes the certificate that the row needs into the effort's folder, unless no search can.
  // Throws Rejected if the search shows the row to be false.
  virtual void prove_again(const Row& /*row*/, const Effort& /*effort*/) const {}

  // Counts again, and says why that rules the cell out. Empty if it does not.
  virtual std::string reason_by_counting(const Row& /*row*/, const Stop& /*stop*/) const {
    return {};
  }
  // The cell's question, as its certificate states it.
  virtual json::object cell_question(const Parameters& cell) const { return cell; }
  // The command that asks this cell's question alone: "decksat solve -n 7 -c 15 -l 35".
  virtual std::string cell_command(const Row& row) const = 0;
  // The same, with what it needs to get as far as the row did.
  virtual std::string proving_command(const Row& row) const { return cell_command(row); }
};

// The table that a sweep's folder was made for. Throws Error as read_rules does.
std::unique_ptr<Table> read_table(const Path& folder);
std::unique_ptr<Table> table_described(const json::object& description);

}  // namespace decksat::sweep
