#include "solver/schedule/stages/counting.hpp"

#include <array>

#include "solver/schedule/budget.hpp"

namespace decksat::schedule {
namespace {

constexpr std::int64_t cells_in_a_batch = 150;
constexpr std::int64_t profiles_in_a_batch = 30'000;
// A cell with too many profiles to list is a wide target for the finder.
constexpr std::int64_t load_of_unlisted_profiles = profiles_in_a_batch / 8;

// The ticks that a cell gets before it is put off, the first and the second time. Each starts
// afresh, so they stay far below the seconds that a costly cell takes.
constexpr std::array<std::int64_t, 2> ticks_for_a_try{1000, 30'000};
// Counting waits while so many batches are open, which bounds the memory.
constexpr int most_open_batches = 6;
// Past this many, the cells that were put off go first, as the question may have no end.
constexpr std::size_t most_cells_put_off = 2000;

struct TryIsOver : std::exception {};

}  // namespace

void BatchLoad::add(const counting::OpenCell& open) {
  ++cells;
  profiles += open.profiles ? std::ssize(*open.profiles) : load_of_unlisted_profiles;
}

bool BatchLoad::fills(int batches) const {
  return cells >= batches * cells_in_a_batch || profiles >= batches * profiles_in_a_batch;
}

bool CountingStage::is_past_every_stage(Cell cell) const {
  return std::ranges::none_of(schedule_.stages,
                              [&](const auto& stage) { return stage->reaches(cell); });
}

std::optional<CountingStage::WaitingCell> CountingStage::choose_cell(const Meter& meter,
                                                                     const Stop& stop) {
  is_catching_up_ = put_off_.size() >= (is_catching_up_ ? 1 : most_cells_put_off);
  if (!is_catching_up_) {
    if (const auto cell = survey_.next_cell(stop, meter)) return WaitingCell{*cell};
  }
  if (put_off_.empty()) return std::nullopt;
  const WaitingCell first = put_off_.front();
  put_off_.pop_front();
  return first;
}

std::optional<counting::OpenCell> CountingStage::count_or_put_off(WaitingCell waiting,
                                                                  const Meter& meter,
                                                                  const Stop& stop) {
  const bool may_put_off =
      waiting.tries < ticks_for_a_try.size() && (survey_.has_cells_left() || !put_off_.empty());
  std::int64_t used = 0;
  try {
    return survey_.apply_rules(waiting.cell, stop, [&](std::int64_t ticks) {
      meter(ticks);
      used += ticks;
      if (may_put_off && spent_ >= budget::wait_for_a_batch &&
          used > ticks_for_a_try[waiting.tries])
        throw TryIsOver();
    });
  } catch (const TryIsOver&) {
    put_off_.push_back({waiting.cell, waiting.tries + 1});
    return std::nullopt;
  }
}

void CountingStage::find_next_open_cell(const Meter& meter, const Stop& stop) {
  for (ahead_.reset(); !ahead_; in_hand_.reset()) {
    if (!in_hand_) in_hand_ = choose_cell(meter, stop);
    at_end_ = !in_hand_;
    if (at_end_) return;
    ahead_ = count_or_put_off(*in_hand_, meter, stop);
    // One such cell shows that nothing can refute the question, so more would be counted in vain.
    if (ahead_ && is_past_every_stage(in_hand_->cell)) {
      survey_.skip_cards_past(in_hand_->cell.cards - 1);
      std::erase_if(put_off_,
                    [&](WaitingCell waiting) { return is_past_every_stage(waiting.cell); });
    }
  }
}

void CountingStage::take_first_turn() {
  try {
    find_next_open_cell(limited_to(budget::first_counting_turn), schedule_.effort.stop);
  } catch (const Stopped&) {
    schedule_.effort.stop.check();
  }
}

void CountingStage::fill_batch(const Meter& meter, const Stop& stop) {
  if (!ahead_) find_next_open_cell(meter, stop);
  while (ahead_ && !load_.fills(1) &&
         (gathered_.empty() || gathered_.front().cell.order == ahead_->cell.order)) {
    load_.add(*ahead_);
    gathered_.push_back(std::move(*ahead_));
    find_next_open_cell(meter, stop);
  }
}

std::vector<counting::OpenCell> CountingStage::count_for(std::int64_t ticks) {
  if (!job_) job_.emplace(std::bind_front(&CountingStage::fill_batch, this), schedule_.effort.stop);
  const std::int64_t spent = job_->run_for(ticks);
  // The first batches cost nothing of a bound on the ticks, so that the searches get all of a small
  // one.
  schedule_.grant(std::clamp<std::int64_t>((2 * budget::wait_for_a_batch) - spent_, 0, spent));
  spent_ += spent;
  schedule_.spend(spent);
  if (job_->done()) {
    job_.reset();
  } else if (gathered_.empty() || spent_ - spent_at_last_batch_ <
                                      std::max(budget::wait_for_a_batch, spent_at_last_batch_)) {
    return {};
  }
  is_behind_ = job_.has_value();
  spent_at_last_batch_ = spent_;
  load_ = {};
  return std::exchange(gathered_, {});
}

// Later cells may have an easy deck while the open ones hold out.
bool CountingStage::is_wanted() const {
  BatchLoad load;
  for (const PendingCell& pending : schedule_.open_cells()) load.add(pending.open);
  if (load.fills(most_open_batches)) return false;
  return is_behind_ || std::ranges::any_of(schedule_.stages, [](const auto& stage) {
           return stage->wants_more_cells();
         });
}

std::optional<Found> CountingStage::take_turn(std::int64_t ticks) {
  if (schedule_.is_counted) return std::nullopt;
  std::vector<counting::OpenCell> batch;
  if (!std::exchange(has_begun_, true)) {
    take_first_turn();
  } else if (is_wanted()) {
    batch = count_for(ticks);
  }
  schedule_.is_counted = at_end_ && gathered_.empty();
  schedule_.add_batch(std::move(batch));
  return std::nullopt;
}

}  // namespace decksat::schedule
