#include "solver/ladder/counting_stage.hpp"

#include "solver/ladder/budget.hpp"

namespace decksat {
namespace {

constexpr std::int64_t cells_in_a_batch = 150;
constexpr std::int64_t profiles_in_a_batch = 30'000;
// A cell with too many profiles to list is a wide target for the finder.
constexpr std::int64_t load_of_unlisted_profiles = profiles_in_a_batch / 8;
// A cell with more cards is past the limits of every search.
constexpr int most_searched_cards = 128;

}  // namespace

void BatchLoad::add(const OpenCell& open) {
  ++cells;
  profiles += open.profiles ? std::ssize(*open.profiles) : load_of_unlisted_profiles;
}

bool BatchLoad::fills(int batches) const {
  return cells >= batches * cells_in_a_batch || profiles >= batches * profiles_in_a_batch;
}

CountingStage::CountingStage(const Question& question, Rules rules, Stop stop)
    : survey_(question, rules), stop_(std::move(stop)) {
  survey_.require_order_within_limit();
}

void CountingStage::look_ahead(const Meter& meter, const Stop& stop) {
  ahead_ = survey_.next(stop, meter);
  at_end_ = !ahead_;
  // One such cell shows that nothing can refute the question, so more would be counted in vain.
  if (ahead_ && ahead_->cell.cards > most_searched_cards)
    survey_.skip_cards_past(most_searched_cards);
}

void CountingStage::glance() {
  try {
    look_ahead(limited_to(budget::glance_at_counting), stop_);
  } catch (const Stopped&) {
    stop_.check();
  }
}

void CountingStage::fill_batch(const Meter& meter, const Stop& stop) {
  if (!ahead_) look_ahead(meter, stop);
  while (ahead_ && !load_.fills(1) &&
         (gathered_.empty() || gathered_.front().cell.order == ahead_->cell.order)) {
    load_.add(*ahead_);
    gathered_.push_back(std::move(*ahead_));
    look_ahead(meter, stop);
  }
}

std::vector<OpenCell> CountingStage::take_turn(std::int64_t ticks) {
  if (!job_) job_.emplace(std::bind_front(&CountingStage::fill_batch, this), stop_);
  spent_ += job_->run_for(ticks);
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

}  // namespace decksat
