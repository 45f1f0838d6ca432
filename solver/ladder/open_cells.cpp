#include "solver/ladder/open_cells.hpp"

#include "solver/ladder/counting_stage.hpp"
#include "solver/schedule/budget.hpp"

namespace decksat {
namespace {

using CellState = SearchedCell::State;

constexpr int most_open_batches = 6;
constexpr std::int64_t ticks_per_finder_unit = 1000;

void enter(const SearchedCell& cell, CellAccount& account) {
  ++account.cells;
  if (cell.state == CellState::refuted) ++account.refuted;
  account.cubes += cell.search->cubes();
  if (!account.first) account.first = cell.open.cell;
}

}  // namespace

void OpenCells::add_batch(std::vector<counting::OpenCell> cells, bool is_last) {
  closed_.cells += std::erase_if(cells, [&](const counting::OpenCell& open) {
    return !share_of_cell(task_.question, open.cell, task_.shard);
  });
  if (cells.empty()) return;
  // At a large order the finder often meets a deck in a cell that counting has yet to reach.
  const bool takes_any_cell = !is_last && cells.front().cell.order > budget::greatest_small_order;
  std::vector<Target> targets;
  std::ranges::transform(cells, std::back_inserter(targets), target_of);
  batches_.push_back(
      {.finder = DeckFinder(task_.question, std::move(targets), seed_, takes_any_cell)});
  for (counting::OpenCell& open : cells)
    batches_.back().cells.emplace_back(task_, std::move(open), seed_);
  if (current_ == nullptr) start_next_search();
}

bool OpenCells::wants_whole_formula(const SearchedCell& cell) const {
  return cell.state != CellState::refuted && cell.whole.fits() &&
         (cell.state == CellState::too_large || !task_.question.given.empty());
}

bool OpenCells::is_finished(const Batch& batch) const {
  return std::ranges::all_of(batch.cells, [&](const SearchedCell& cell) {
    if (cell.state == CellState::too_large) return !cell.whole.fits() && !batch.finder.applies();
    return cell.state == CellState::refuted || cell.state == CellState::left_to_other_shards;
  });
}

void OpenCells::close_finished_batches() {
  batches_.remove_if([&](const Batch& batch) {
    if (!is_finished(batch)) return false;
    for (const SearchedCell& cell : batch.cells) {
      enter(cell, closed_);
      if (cell.state == CellState::too_large && !closed_.out_of_reach)
        closed_.out_of_reach.emplace(cell.open.cell, cell.limit);
    }
    return true;
  });
}

bool OpenCells::has_room() const {
  BatchLoad load;
  for (const Batch& batch : batches_) {
    for (const SearchedCell& cell : batch.cells) load.add(cell.open);
  }
  return !load.fills(most_open_batches);
}

std::optional<Found> OpenCells::finder_turn(std::int64_t ticks) {
  std::vector<Batch*> open;
  for (Batch& batch : batches_) {
    if (batch.finder.applies() && !is_finished(batch)) open.push_back(&batch);
  }
  // Even if nothing is open to it, so that a bound on the ticks ends every run.
  finder_ticks_ += ticks;
  if (open.empty()) return std::nullopt;
  Batch& batch =
      open.back()->finder_turns == 0 ? *open.back() : *open[finder_turns_++ % std::ssize(open)];
  ++batch.finder_turns;
  const std::int64_t work = std::max<std::int64_t>(1, ticks / ticks_per_finder_unit);
  std::optional<Found> found = batch.finder.run(work, threads_, stop_);
  if (!found) stop_.check();
  return found;
}

void OpenCells::start_next_search() {
  job_.reset();
  current_ = nullptr;
  for (Batch& batch : batches_) {
    SearchedCell& next = *std::ranges::min_element(batch.cells, {}, &SearchedCell::state);
    if (next.state > CellState::cheap_part_done) continue;
    current_ = &next;
    const auto step = next.state == CellState::fresh ? &exhaustive::CellSearch::run_cheap_part
                                                     : &exhaustive::CellSearch::run;
    job_.emplace(
        [this, step, search = next.search.get()](const Meter& meter, const Stop& stop) {
          result_ = (search->*step)(meter, stop, threads_);
        },
        stop_);
    return;
  }
}

void OpenCells::mark_refuted(SearchedCell& cell) {
  cell.state = CellState::refuted;
  for (Batch& batch : batches_) batch.finder.drop(cell.open.cell);
}

std::optional<Found> OpenCells::complete_search_turn(std::int64_t ticks) {
  for (const std::int64_t end = search_ticks_ + ticks; job_ && search_ticks_ < end;) {
    search_ticks_ += job_->run_for(end - search_ticks_);
    if (!job_->done()) break;
    switch (result_.kind) {
      case SearchResult::Kind::found:
        return std::move(result_.found);
      case SearchResult::Kind::refuted:
        mark_refuted(*current_);
        break;
      case SearchResult::Kind::too_large:
        current_->state = CellState::too_large;
        current_->limit = result_.limit;
        break;
      case SearchResult::Kind::unfinished:
        current_->state = current_->state == CellState::fresh ? CellState::cheap_part_done
                                                              : CellState::left_to_other_shards;
    }
    start_next_search();
  }
  return std::nullopt;
}

std::optional<Found> OpenCells::whole_formula_turn(std::int64_t ticks) {
  std::vector<SearchedCell*> wanting;
  for (Batch& batch : batches_) {
    for (SearchedCell& cell : batch.cells) {
      if (wants_whole_formula(cell)) wanting.push_back(&cell);
    }
  }
  if (!wanting.empty()) formula_credit_ += ticks;
  for (std::size_t tries = 0; formula_credit_ > 0 && tries < wanting.size(); ++tries) {
    SearchedCell& cell = *wanting[formula_tries_++ % std::ssize(wanting)];
    SearchResult result =
        cell.whole.try_again([&](std::int64_t spent) { formula_credit_ -= spent; }, stop_);
    if (result.found) return std::move(result.found);
    if (result.kind != SearchResult::Kind::refuted) continue;
    ++closed_.cubes;
    mark_refuted(cell);
    if (&cell == current_) start_next_search();
  }
  return std::nullopt;
}

CellAccount OpenCells::account() const {
  CellAccount account = closed_;
  for (const Batch& batch : batches_) {
    for (const SearchedCell& cell : batch.cells) enter(cell, account);
  }
  return account;
}

std::string OpenCells::finder_tried() const {
  return empty() || batches_.front().finder_turns == 0 ? "" : batches_.front().finder.tried();
}

}  // namespace decksat
