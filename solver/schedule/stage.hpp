#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "solver/counting/survey.hpp"
#include "solver/finding/found.hpp"
#include "support/resumable/shard.hpp"

namespace decksat::schedule {

// A cell that counting has left open, for as long as some stage works on it.
struct PendingCell {
  enum class State { open, refuted, left_to_other_shards };

  Cell cell() const { return open.cell; }

  counting::OpenCell open;
  // This run's share of the cell's cases.
  Shard shard;
  // A stage sets `refuted` only once the checker has accepted the cell's proof.
  State state = State::open;
  bool is_past_complete_search = false;
};

// Cells of one order that counting hands on together.
using Batch = std::vector<PendingCell*>;

// How far a stage has come with the cell that it is refuting.
struct Outlook {
  Cell cell;
  double share_done = 0;
  // Nothing until the stage has an estimate.
  std::optional<double> ticks_left;
};

// One way to settle cells. The scheduler calls it from one thread; the stage may use more.
class Stage {
 public:
  virtual ~Stage() = default;

  // Works for about `ticks`, from where its last turn ended, and reports that work to the schedule.
  // Returns a checked deck if it finds one. Throws Stopped at a limit.
  virtual std::optional<Found> take_turn(std::int64_t ticks) = 0;

  // Each cell stays valid until `close` is called with it.
  virtual void add_batch(const Batch& /*batch*/) {}
  virtual void close(const PendingCell& /*pending*/) {}
  // Whether counting should hand on another batch, though some cells are still open.
  virtual bool wants_more_cells() const { return false; }

  // Whether a cell of this size is within its limits at all.
  virtual bool reaches(Cell /*cell*/) const { return false; }
  // Whether further turns could find a deck in the cell, or refute it.
  virtual bool may_settle(const PendingCell& /*pending*/) const { return false; }
  // If not: a clause that names the limit, or nothing.
  virtual std::string limit_at(const PendingCell& /*pending*/) const { return {}; }

  virtual std::optional<Outlook> outlook() const { return std::nullopt; }
  // A phrase on its work so far, for an answer "unknown"; empty if it has done none.
  virtual std::string tried() const = 0;
  // The cubes that it has refuted.
  virtual std::int64_t cubes() const { return 0; }
};

using Stages = std::vector<std::unique_ptr<Stage>>;

}  // namespace decksat::schedule
