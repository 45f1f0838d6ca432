#pragma once

#include <list>
#include <set>

#include "solver/finding/finder.hpp"
#include "solver/schedule/schedule.hpp"

namespace decksat::schedule {

// A finder for each batch. A new batch has the next turn, and otherwise they take turns.
class FinderStage final : public Stage {
 public:
  explicit FinderStage(Schedule& schedule) : schedule_(schedule) {}

  std::optional<Found> take_turn(std::int64_t ticks) override;
  void add_batch(const Batch& batch) override;
  void close(const PendingCell& pending) override;
  bool wants_more_cells() const override;
  bool reaches(Cell cell) const override;
  bool may_settle(const PendingCell& pending) const override;
  std::string limit_at(const PendingCell& pending) const override;
  // Of the oldest batch.
  std::string tried() const override;

 private:
  struct BatchFinder {
    DeckFinder finder;
    std::set<Cell> cells;
    bool has_run = false;
  };

  Schedule& schedule_;
  std::list<BatchFinder> finders_;
  std::int64_t batches_ = 0;
  std::int64_t turns_ = 0;
  std::int64_t spent_ = 0;
};

}  // namespace decksat::schedule
