#include "solver/estimate.hpp"

#include <cmath>
#include <ctime>

#include "solver/format1/plan.hpp"
#include "solver/ladder.hpp"

namespace decksat {
namespace {

double thread_seconds() {
  timespec now{};
  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
  return static_cast<double>(now.tv_sec) + (static_cast<double>(now.tv_nsec) * 1e-9);
}

// Of a group's two sets of cases, one sample of the cheaper.
SplitCost sample_group(const CaseGroup& group, Random& random, const Meter& meter) {
  constexpr std::int64_t sampled_width = 200;
  std::optional<SplitCost> cost;
  if (group.labelled) {
    const std::vector<Case> cases = group.labelled_cases();
    const SplitCost one = sample_cost(random.pick(cases).frame, sampled_width, random, meter);
    cost = {one.cubes * static_cast<double>(cases.size()),
            one.ticks * static_cast<double>(cases.size())};
  }
  if (!group.anchored) return *cost;
  const SplitCost anchored = sample_cost(group.anchored->frame, sampled_width, random, meter);
  return cost && cost->ticks < anchored.ticks ? *cost : anchored;
}

}  // namespace

CostEstimate estimate_refutation(const Question& question, Method method, const Effort& effort) {
  require_bounded(question, "an estimate");
  const Rules rules = rules_of(method);
  CostEstimate estimate;
  std::vector<CaseGroup> groups;
  SplitCost sum;
  double start = 0;
  double ticks_spent = 1;
  try {
    Survey survey(question, rules);
    while (const auto open = survey.next(effort.stop)) {
      auto listed = list_case_groups(question, *open, rules, [&] { effort.stop.check(); });
      if (!listed) return {};
      estimate.profiles += std::ssize(*open->profiles);
      std::ranges::move(*listed, std::back_inserter(groups));
    }
    Random random(effort.seed);
    random.shuffle(groups);
    start = thread_seconds();
    const Meter meter = batched(
        [&](std::int64_t ticks) { ticks_spent += static_cast<double>(ticks); }, effort.stop);
    constexpr int enough_rounds = 8;
    for (; estimate.samples < enough_rounds * std::ssize(groups); ++estimate.samples) {
      const SplitCost cost = sample_group(groups[estimate.samples % groups.size()], random, meter);
      sum = {sum.cubes + cost.cubes, sum.ticks + cost.ticks};
    }
  } catch (const Stopped&) {
    // The sample that was cut off is likely a costly one, so too few would mislead.
    constexpr std::int64_t fewest_samples = 6;
    if (groups.empty() || estimate.samples < std::min(fewest_samples, std::ssize(groups)))
      return {};
  }
  if (std::isinf(sum.ticks)) return {};
  const double scale = static_cast<double>(groups.size()) /
                       static_cast<double>(std::max<std::int64_t>(estimate.samples, 1));
  estimate.cubes = sum.cubes * scale;
  estimate.core_hours = sum.ticks * scale * (thread_seconds() - start) / ticks_spent / 3600;
  return estimate;
}

}  // namespace decksat
