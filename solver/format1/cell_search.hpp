#pragma once

#include <atomic>

#include <mutex>

#include "decoder/format1/counting/survey.hpp"
#include "solver/effort.hpp"
#include "solver/format1/conquest.hpp"
#include "solver/format1/plan.hpp"
#include "solver/format1/splitter.hpp"
#include "support/job_queue.hpp"

namespace decksat {

// The complete search of one cell. Its steps throw DeckFound, or Stopped when the effort's stop
// fires.
class CellSearch {
 public:
  CellSearch(const SplitContext& context, OpenCell open, Rules rules, const Effort& effort,
             Meter meter);

  const OpenCell& open() const { return open_; }
  bool refuted() const { return refuted_; }
  SplitTotals totals() const;

  // Plans, and finishes the cheap cases, which finds rare decks early; then all the others.
  void split_cheap_cases();
  void split_costly_cases();
  // The share of the cases that is finished.
  double progress() const;
  // By the samples of the plan; nothing until there is one.
  std::optional<double> ticks_left() const;
  // Whether only the slices of other shards are left.
  bool awaits_other_shards() const { return has_foreign_slices_ && can_split_; }

  // One formula for the whole cell suits given cards, and cells that are too large to split. Each
  // try has twice the budget of the last. It may run while a split is paused.
  bool wants_whole_formula() const;
  void try_whole_formula(const Meter& meter);

 private:
  void split_case(std::size_t position, JobQueue& jobs, const Stop& stop);
  void split_cases(std::size_t first, std::size_t end);
  void count(const CheckedSplit& split, double cases_finished);

  const SplitContext& context_;
  OpenCell open_;
  Rules rules_;
  const Effort& effort_;
  Meter meter_;
  // Also fires when the whole formula has refuted the cell.
  Stop stop_;
  std::vector<PlannedCase> plan_;
  std::size_t cheap_cases_ = 0;
  Conquest whole_;
  std::int64_t whole_conflicts_ = 1000;
  std::atomic<bool> can_split_ = true;
  std::atomic<bool> has_foreign_slices_ = false;
  std::atomic<bool> refuted_ = false;

  mutable std::mutex mutex_;
  double cases_finished_ = 0;
  SplitTotals totals_;
};

}  // namespace decksat
