#include "solver/format1/cell_search.hpp"

#include "support/error.hpp"

namespace decksat::format1 {
namespace {

constexpr double ticks_of_a_cheap_case = 50'000;

// CaDiCaL takes milliseconds for a cube that listing closes in microseconds. It gets the last cubes
// of a cell's cheapest cases all the same, as a second opinion that outside checkers can confirm.
constexpr int cases_ending_in_sat = 4;

}  // namespace

CellSearch::CellSearch(const SearchTask& task, const counting::OpenCell& open)
    : task_(task),
      open_(frozen(open)),
      context_{task.question, std::nullopt, {.seed = task.seed, .log = &task.proofs->log}} {
  context_.stored.emplace(task.question, *task.format_1_cases);
  context_.take_deck = [this](Found found) {
    const std::scoped_lock lock(mutex_);
    if (!found_) found_ = std::move(found);
  };
}

SearchTotals CellSearch::totals() const {
  const std::scoped_lock lock(mutex_);
  return totals_;
}

double CellSearch::progress() const {
  const std::scoped_lock lock(mutex_);
  return plan_.empty() ? 0 : cases_finished_ / static_cast<double>(plan_.size());
}

std::optional<double> CellSearch::ticks_left() const {
  const std::scoped_lock lock(mutex_);
  if (plan_.empty()) return std::nullopt;
  double ticks = 0;
  for (auto position = static_cast<std::size_t>(cases_finished_); position < plan_.size();
       ++position)
    ticks += plan_[position].ticks;
  return ticks;
}

void CellSearch::count(const CheckedSplit& split, double cases_finished) {
  const std::scoped_lock lock(mutex_);
  totals_ += {split.totals.cubes, split.totals.proofs};
  cases_finished_ += cases_finished;
}

void CellSearch::split_case(std::size_t position, JobQueue& jobs, const Meter& meter,
                            const Stop& stop) {
  const Case& planned = plan_[position];
  CheckedSplit root = Splitter(context_, planned.frame, meter, stop)
                          .split_root(planned.stem, position < cases_ending_in_sat);
  count(root, root.slices.empty() ? 1 : 0);
  const double share = 1 / static_cast<double>(std::max<std::size_t>(root.slices.size(), 1));
  for (auto slice = std::ssize(root.slices); slice-- > 0;) {
    jobs.add_first(
        [=, this, &planned, &meter, cubes = std::move(root.slices[slice])](const Stop& inner) {
          Splitter splitter(context_, planned.frame, meter, inner);
          const Stem stem = slice_stem(planned.stem, slice);
          // By name, on which all shards agree whatever each has in its folder.
          const bool is_ours =
              task_.shard.owns(slice + std::stoll(sha256(planned.stem).substr(0, 8), nullptr, 16));
          const auto split =
              is_ours ? splitter.split_slice(stem, cubes) : splitter.reuse(stem, cubes, false);
          if (!split) has_foreign_slices_ = true;
          count(split.value_or(CheckedSplit{}), share);
        });
  }
}

SearchResult CellSearch::split_cases(std::size_t first, std::size_t end, const Meter& meter,
                                     const Stop& stop, int threads) {
  JobQueue jobs;
  for (std::size_t position = first; position < end; ++position)
    jobs.add_last([&, position](const Stop& inner) { split_case(position, jobs, meter, inner); });
  try {
    jobs.run(threads, stop);
  } catch (const Stopped&) {
    if (!found_) throw;
    return {SearchResult::Kind::found, std::move(found_)};
  }
  stop.check();  // jobs that never began throw nothing
  if (end < plan_.size() || has_foreign_slices_) return {};
  return {SearchResult::Kind::refuted};
}

SearchResult CellSearch::run_cheap_part(const Meter& meter, const Stop& stop, int threads) {
  auto plan =
      plan_cell(task_.question, open_, frozen(task_.rules), meter, threads, context_.stored);
  if (!plan) return {.kind = SearchResult::Kind::too_large, .limit = split_limit(open_)};
  {
    const std::scoped_lock lock(mutex_);
    plan_ = std::move(*plan);
  }
  cheap_cases_ = std::ranges::upper_bound(plan_, ticks_of_a_cheap_case, {}, &PlannedCase::ticks) -
                 plan_.begin();
  return split_cases(0, cheap_cases_, meter, stop, threads);
}

SearchResult CellSearch::run(const Meter& meter, const Stop& stop, int threads) {
  return split_cases(cheap_cases_, plan_.size(), meter, stop, threads);
}

}  // namespace decksat::format1
