#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "solver/effort.hpp"
#include "sweep/row.hpp"
#include "verifier/verify.hpp"

namespace decksat::sweep {

// A table with more cells is refused.
inline constexpr std::int64_t most_cells = 1'000'000;

// All that sweeps, their verification and their reports know of a game. `search`, `spread` and
// `estimate` run in child processes, so they can change nothing here; the others may run on several
// threads at once.
class Table {
 public:
  using Found = std::function<void(const Parameters&, const Finding&)>;

  virtual ~Table() = default;

  // "game" and "question": all that open_table needs to make this table again.
  virtual json::object claim() const = 0;
  // The command that makes the table, without --out: "decksat sweep -n 7".
  virtual std::string sweep_command() const = 0;
  // Always in the same order, as shards go by position. Throws TooLarge past `most_cells`.
  virtual std::vector<Parameters> cells() const = 0;

  // An example that needs no search. All cells are asked for one before any is counted.
  virtual Finding construct(const Parameters& /*cell*/, Method /*method*/,
                            const Stop& /*stop*/) const {
    return {};
  }
  // What a few milliseconds can settle. Such a finding may leave its reason to `explain`. It
  // throws Stopped only from work with which a search would begin too.
  virtual Finding settle_cheaply(const Parameters& /*cell*/, Method /*method*/,
                                 const Stop& /*stop*/) const {
    return {};
  }

  // Searches for `cell`, which holds the method and, unless this is the first attempt, what the
  // last one found. The effort names a folder for the certificate, which is kept if the finding
  // says that it has one. An "unknown" before the stop fires means that more time would not help.
  virtual Finding search(const Row& cell, const Effort& effort) const = 0;

  // Whether `spread` is worth calling.
  virtual bool spreads(Method /*method*/) const { return false; }
  // Tries the examples of `starts` on the cells that are `open`.
  virtual void spread(const std::vector<const Row*>& /*starts*/,
                      const std::vector<Parameters>& /*open*/, const Effort& /*effort*/,
                      const Found& /*found*/) const {}

  // What it would cost to refute the cell.
  virtual CostEstimate estimate(const Row& /*cell*/, const Effort& /*effort*/) const { return {}; }

  // Throws Rejected unless what the line itself carries, such as a deck or a claim of counting,
  // is right. It gets every row, and must reject one that needs a certificate and has neither
  // `has_certificate` nor `recorded`.
  virtual void check_line(const Row& row, const Stop& stop) const = 0;
  // Throws Rejected unless a certificate, which has passed, is about this cell and says what the
  // row says.
  virtual void check_certificate(const Row& row, const Verification& certificate) const = 0;

  // The reason of a row that has none stored.
  virtual std::string explain(const Row& /*row*/, const Stop& /*stop*/) const { return {}; }
  // The command that asks this cell's question alone: "decksat solve -n 7 -c 15 -l 35".
  virtual std::string cell_command(const Row& row) const = 0;
};

// The table of a stored claim, for whichever game.
std::unique_ptr<Table> open_table(const json::object& claim);

}  // namespace decksat::sweep
