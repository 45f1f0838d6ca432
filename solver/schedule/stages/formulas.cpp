#include "solver/schedule/stages/formulas.hpp"

#include <algorithm>

#include "encoder/orbits/every_orbit.hpp"
#include "instances/small_sets.hpp"
#include "support/text.hpp"

namespace decksat::schedule {
namespace {

constexpr std::size_t new_cells_in_a_turn = 32;
// Most tries end well within their budgets, so a tick of counting pays for several of those.
constexpr std::int64_t ticks_for_a_tick_of_counting = 4;

}  // namespace

void FormulaStage::add_batch(const Batch& batch) {
  waiting_.insert(waiting_.end(), batch.begin(), batch.end());
}

void FormulaStage::close(const PendingCell& pending) {
  active_.remove_if([&](const ActiveCell& each) { return &each.pending == &pending; });
}

bool FormulaStage::wants_more_cells() const {
  return waiting_.size() < new_cells_in_a_turn;
}

bool FormulaStage::reaches(Cell cell) const {
  const bool has_group = !schedule_.question.group.empty();
  return cell.cards <= (has_group ? most_cards_under_a_group : CardSet::capacity) ||
         cnf::matrix_fits(schedule_.question, cell);
}

bool FormulaStage::may_settle(const PendingCell& pending) const {
  return std::ranges::none_of(active_, [&](const ActiveCell& each) {
    return &each.pending == &pending && each.formulas.is_out_of_reach();
  });
}

std::string FormulaStage::limit_at(const PendingCell& /*pending*/) const {
  return "none of its formulas is within the limits";
}

std::optional<Found> FormulaStage::run_tries(const std::vector<cnf::Try>& tries) {
  const Effort& effort = schedule_.effort;
  std::vector<std::optional<Found>> found(tries.size());
  parallel_for(std::ssize(tries), effort.threads, effort.stop,
               [&](std::int64_t at, const Stop& shared) {
                 try {
                   found[at] = tries[at](shared);
                 } catch (const Stopped&) {
                   return;
                 }
                 if (found[at]) shared.request();
               });
  for (std::optional<Found>& deck : found) {
    if (deck) return std::move(deck);
  }
  effort.stop.check();
  return std::nullopt;
}

std::optional<Found> FormulaStage::take_turn(std::int64_t ticks) {
  credit_ = std::min<std::int64_t>(credit_, 0) + (ticks_for_a_tick_of_counting * ticks);
  if (credit_ <= 0 || (active_.empty() && waiting_.empty())) return std::nullopt;
  for (std::size_t taken = 0; taken < new_cells_in_a_turn && !waiting_.empty(); ++taken) {
    active_.emplace_back(*waiting_.front(), task_);
    waiting_.pop_front();
  }
  std::vector<cnf::Try> tries;
  std::int64_t granted = 0;
  for (ActiveCell& each : active_) {
    for (cnf::Try& next : each.formulas.next_tries()) {
      tries.push_back(std::move(next));
      granted += each.formulas.ticks_of_a_try();
    }
  }
  credit_ -= granted;
  schedule_.spend(granted);
  schedule_.check_limits();
  if (auto found = run_tries(tries)) return found;
  for (ActiveCell& each : active_) {
    if (each.formulas.conclude(schedule_.effort.stop)) {
      each.pending.state = PendingCell::State::refuted;
    } else if (each.formulas.is_left_to_other_shards()) {
      each.pending.state = PendingCell::State::left_to_other_shards;
    }
  }
  return std::nullopt;
}

std::optional<Outlook> FormulaStage::outlook() const {
  if (active_.empty()) return std::nullopt;
  return Outlook{active_.front().pending.cell(), active_.front().formulas.share_refuted()};
}

std::string FormulaStage::tried() const {
  return "CaDiCaL, for " + counted(schedule_.proofs.log.conflicts, "conflict");
}

}  // namespace decksat::schedule
