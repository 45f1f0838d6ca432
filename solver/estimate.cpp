#include "solver/estimate.hpp"

#include <cmath>
#include <ctime>
#include <deque>

#include "solver/exhaustive/plan.hpp"

namespace decksat {
namespace {

double thread_seconds() {
  timespec now{};
  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
  return static_cast<double>(now.tv_sec) + (static_cast<double>(now.tv_nsec) * 1e-9);
}

// An anchor of a cell's cover.
struct Job {
  const counting::OpenCell* open;
  exhaustive::Anchor anchor;
  std::vector<int> profiles;
};

}  // namespace

CostEstimate estimate_refutation(const Question& question, Method method, const Effort& effort) {
  require_bounded(question, "an estimate");
  CostEstimate estimate;
  std::deque<counting::OpenCell> cells;
  std::vector<Job> jobs;
  double ticks = 0;
  double start = 0;
  double ticks_spent = 1;
  try {
    counting::Survey survey(question, rules_of(method));
    while (auto next = survey.next(effort.stop)) {
      const counting::OpenCell& open = cells.emplace_back(std::move(*next));
      if (!open.profiles || open.cell.symbols > SymbolSet::capacity) return {};
      const auto cover = exhaustive::cover_cell(question, open, ignore_work, effort.stop, 1);
      if (!cover) return {};
      estimate.profiles += std::ssize(*open.profiles);
      for (const auto& [anchor, profiles] : cover->profiles_of)
        jobs.push_back({&open, anchor, profiles});
    }
    Random(effort.seed).shuffle(jobs);
    start = thread_seconds();
    const Meter meter = batched(
        [&](std::int64_t spent) { ticks_spent += static_cast<double>(spent); }, effort.stop);
    for (const Job& job : jobs) {
      for (const exhaustive::PlannedCase& planned : exhaustive::plan_anchor(
               question, *job.open, job.anchor, job.profiles, [](const Deck&) {}, meter)) {
        estimate.cubes += planned.cost.cubes;
        ticks += 2 * planned.cost.ticks;  // to make and to check
      }
      ++estimate.samples;
    }
  } catch (const Stopped&) {
    // The sample that was cut off is likely a costly one, so too few would mislead.
    constexpr std::int64_t fewest_samples = 6;
    if (estimate.samples < fewest_samples) return {};
  }
  if (std::isinf(ticks)) return {};
  const double scale = static_cast<double>(jobs.size()) /
                       static_cast<double>(std::max<std::int64_t>(estimate.samples, 1));
  estimate.cubes *= scale;
  estimate.core_hours = ticks * scale * (thread_seconds() - start) / ticks_spent / 3600;
  return estimate;
}

}  // namespace decksat
