#pragma once

#include <map>

#include "solver/cnf/attempt.hpp"
#include "solver/schedule/schedule.hpp"

namespace decksat::schedule {

// One formula for a whole cell, where the complete search is weak: if cards are given, which the
// formula fixes from the start, or if the cell is too large to split. Each try starts afresh, with
// twice the budget of the last.
class WholeFormulaStage final : public Stage {
 public:
  explicit WholeFormulaStage(Schedule& schedule) : schedule_(schedule) {}

  std::optional<Found> take_turn(std::int64_t ticks) override;
  void add_batch(const Batch& batch) override;
  void close(const PendingCell& pending) override { formulas_.erase(pending.cell()); }
  bool reaches(Cell cell) const override;
  bool may_settle(const PendingCell& pending) const override;
  std::string limit_at(const PendingCell& pending) const override;
  std::string tried() const override { return tries_ > 0 ? "one formula for a whole cell" : ""; }

 private:
  struct Formula {
    PendingCell* pending;
    cnf::Attempt attempt;
    std::int64_t ticks_of_a_try = 100'000;
  };

  bool is_wanted(const Formula& formula) const;
  void conclude(const Formula& formula);

  Schedule& schedule_;
  std::map<Cell, Formula> formulas_;
  std::int64_t tries_ = 0;
  // A try cannot be paused, so the stage may run into debt.
  std::int64_t credit_ = 0;
};

}  // namespace decksat::schedule
