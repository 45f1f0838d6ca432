#include "solver/schedule/stages/finder.hpp"

#include <algorithm>

#include "solver/finding/groups/group_search.hpp"
#include "solver/schedule/budget.hpp"

namespace decksat::schedule {

void FinderStage::add_batch(const Batch& batch) {
  // At a large order the finder often meets a deck in a cell that counting has yet to reach.
  const bool takes_any_cell =
      !schedule_.is_counted && batch.front()->cell().order > budget::greatest_small_order;
  std::vector<Target> targets;
  std::set<Cell> cells;
  for (const PendingCell* const pending : batch) {
    targets.push_back(target_of(pending->open));
    cells.insert(pending->cell());
  }
  finders_.push_back(
      {DeckFinder(schedule_.question, std::move(targets), schedule_.seed(), takes_any_cell),
       std::move(cells)});
  ++batches_;
}

void FinderStage::close(const PendingCell& pending) {
  for (BatchFinder& each : finders_) {
    if (each.cells.erase(pending.cell()) > 0) each.finder.drop(pending.cell());
  }
  finders_.remove_if([](const BatchFinder& each) { return each.cells.empty(); });
}

std::optional<Found> FinderStage::take_turn(std::int64_t ticks) {
  constexpr std::int64_t ticks_per_finder_unit = 1000;
  std::vector<BatchFinder*> able;
  for (BatchFinder& each : finders_) {
    if (each.finder.applies()) able.push_back(&each);
  }
  if (finders_.empty()) return std::nullopt;
  schedule_.check_limits();
  const std::int64_t granted = schedule_.ticks_beside_search(ticks);
  spent_ += granted;
  if (!able.empty()) {
    BatchFinder& next = able.back()->has_run ? *able[turns_++ % std::ssize(able)] : *able.back();
    next.has_run = true;
    const Effort& effort = schedule_.effort;
    const std::int64_t work = std::max<std::int64_t>(1, granted / ticks_per_finder_unit);
    if (auto found = next.finder.run(work, effort.threads, effort.stop)) return found;
    effort.stop.check();
  }
  // Even if no finder applies, so that a bound on the ticks ends every run.
  schedule_.spend(granted);
  return std::nullopt;
}

bool FinderStage::wants_more_cells() const {
  return spent_ > batches_ * budget::longest_turn;
}

bool FinderStage::reaches(Cell cell) const {
  return finding::is_within_reach(cell.order, cell.cards);
}

bool FinderStage::may_settle(const PendingCell& pending) const {
  return std::ranges::any_of(finders_, [&](const BatchFinder& each) {
    return each.cells.contains(pending.cell()) && each.finder.applies();
  });
}

std::string FinderStage::limit_at(const PendingCell& pending) const {
  return why_finder_cannot_reach(pending.cell());
}

std::string FinderStage::tried() const {
  return finders_.empty() || !finders_.front().has_run ? "" : finders_.front().finder.tried();
}

}  // namespace decksat::schedule
