#pragma once

#include <deque>
#include <list>

#include "solver/cnf/cell_formulas.hpp"
#include "solver/schedule/schedule.hpp"

namespace decksat::schedule {

// CaDiCaL alone: a deck is a model, and a refutation is LRAT proofs of formulas that the checker
// can build again. A turn takes up a few more cells, and gives every formula of every cell one try.
// So a hard cell does not hide a deck in a later one.
class FormulaStage final : public Stage {
 public:
  explicit FormulaStage(Schedule& schedule)
      : schedule_(schedule), task_{schedule.question, schedule.proofs, schedule.seed()} {}

  std::optional<Found> take_turn(std::int64_t ticks) override;
  void add_batch(const Batch& batch) override;
  void close(const PendingCell& pending) override;
  bool wants_more_cells() const override;
  bool reaches(Cell cell) const override;
  bool may_settle(const PendingCell& pending) const override;
  std::string limit_at(const PendingCell& pending) const override;
  std::optional<Outlook> outlook() const override;
  std::string tried() const override;

 private:
  struct ActiveCell {
    ActiveCell(PendingCell& cell, const cnf::Task& task)
        : pending(cell), formulas(task, cell.open, cell.shard) {}

    PendingCell& pending;
    cnf::CellFormulas formulas;
  };

  std::optional<Found> run_tries(const std::vector<cnf::Try>& tries);

  Schedule& schedule_;
  cnf::Task task_;
  std::deque<PendingCell*> waiting_;
  std::list<ActiveCell> active_;
  // A try cannot be paused, so the stage runs into debt, and counting has its turns meanwhile.
  std::int64_t credit_ = 0;
};

}  // namespace decksat::schedule
