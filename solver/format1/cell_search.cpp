#include "solver/format1/cell_search.hpp"

#include "support/error.hpp"

namespace decksat {
namespace {

constexpr double ticks_of_a_cheap_case = 50'000;

// CaDiCaL takes milliseconds for a cube that listing closes in microseconds. It gets the last cubes
// of a cell's cheapest cases all the same, as a second opinion that outside checkers can confirm.
constexpr int cases_ending_in_sat = 4;

}  // namespace

CellSearch::CellSearch(const SplitContext& context, OpenCell open, Rules rules,
                       const Effort& effort, Meter meter)
    : context_(context),
      open_(std::move(open)),
      rules_(rules),
      effort_(effort),
      meter_(std::move(meter)),
      stop_(effort.stop.child()),
      whole_(
          context.question,
          [this](const AddableCards& addable) {
            return encode_cells(context_.question, {open_.cell}, true, addable);
          },
          context.seed) {}

SplitTotals CellSearch::totals() const {
  const std::scoped_lock lock(mutex_);
  return totals_;
}

double CellSearch::progress() const {
  const std::scoped_lock lock(mutex_);
  return plan_.empty() ? 0 : cases_finished_ / static_cast<double>(plan_.size());
}

std::optional<double> CellSearch::ticks_left() const {
  if (plan_.empty()) return std::nullopt;
  const std::scoped_lock lock(mutex_);
  double ticks = 0;
  for (auto position = static_cast<std::size_t>(cases_finished_); position < plan_.size();
       ++position)
    ticks += plan_[position].ticks;
  return ticks;
}

void CellSearch::count(const CheckedSplit& split, double cases_finished) {
  const std::scoped_lock lock(mutex_);
  totals_ += split.totals;
  cases_finished_ += cases_finished;
}

void CellSearch::split_case(std::size_t position, JobQueue& jobs, const Stop& stop) {
  const Case& planned = plan_[position];
  CheckedSplit root = Splitter(context_, planned.frame, meter_, stop)
                          .split_root(planned.stem, position < cases_ending_in_sat);
  count(root, root.slices.empty() ? 1 : 0);
  const double share = 1 / static_cast<double>(std::max<std::size_t>(root.slices.size(), 1));
  for (auto slice = std::ssize(root.slices); slice-- > 0;) {
    jobs.add_first([=, this, &planned, cubes = std::move(root.slices[slice])](const Stop& inner) {
      Splitter splitter(context_, planned.frame, meter_, inner);
      const Stem stem = slice_stem(planned.stem, slice);
      // By name, on which all shards agree whatever each has in its folder.
      const bool is_ours =
          effort_.shard.owns(slice + std::stoll(sha256(planned.stem).substr(0, 8), nullptr, 16));
      const auto split =
          is_ours ? splitter.split_slice(stem, cubes) : splitter.reuse(stem, cubes, false);
      if (!split) has_foreign_slices_ = true;
      count(split.value_or(CheckedSplit{}), share);
    });
  }
}

void CellSearch::split_cases(std::size_t first, std::size_t end) {
  if (!can_split_ || refuted_) return;
  JobQueue jobs;
  for (std::size_t position = first; position < end; ++position) {
    jobs.add_last([this, position, &jobs](const Stop& stop) { split_case(position, jobs, stop); });
  }
  try {
    jobs.run(effort_.threads, stop_);
  } catch (const Stopped&) {
    if (!refuted_) throw;
  }
  effort_.stop.check();  // jobs that never began throw nothing
  if (end == plan_.size() && !has_foreign_slices_) refuted_ = true;
}

void CellSearch::split_cheap_cases() {
  if (refuted_) return;
  try {
    const Meter meter = [&](std::int64_t ticks) {
      meter_(ticks);
      stop_.check();
    };
    auto plan =
        plan_cell(context_.question, open_, rules_, meter, effort_.threads, context_.stored);
    can_split_ = plan.has_value();
    if (plan) plan_ = std::move(*plan);
  } catch (const Stopped&) {
    if (!refuted_) throw;
  }
  cheap_cases_ = std::ranges::upper_bound(plan_, ticks_of_a_cheap_case, {}, &PlannedCase::ticks) -
                 plan_.begin();
  split_cases(0, cheap_cases_);
}

void CellSearch::split_costly_cases() {
  split_cases(cheap_cases_, plan_.size());
}

bool CellSearch::wants_whole_formula() const {
  return !refuted_ && (!can_split_ || !context_.question.given.empty()) &&
         estimate_literals(context_.question, open_.cell, false) <= most_search_literals;
}

void CellSearch::try_whole_formula(const Meter& meter) {
  const Stem stem = whole_cell_stem(open_.cell);
  std::optional<Path> proof;
  if (context_.stored) proof = context_.stored->proof_path(stem, 0);
  whole_conflicts_ *= 2;
  if (!whole_.refute(whole_conflicts_, proof, meter, effort_.stop)) return;
  if (context_.stored) {
    SplitWriter writer(context_.stored->split_path(stem));
    writer.proof(whole_.addable());
    writer.commit();
  }
  count({{1, 1}}, 0);
  refuted_ = true;
  stop_.request();
}

}  // namespace decksat
