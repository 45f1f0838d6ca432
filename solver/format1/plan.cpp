#include "solver/format1/plan.hpp"

#include <cmath>
#include <format>
#include <limits>

#include "support/parallel.hpp"

namespace decksat::format1 {
namespace {

constexpr double endless = std::numeric_limits<double>::infinity();
constexpr std::int64_t ticks_per_listing_step = 100;

using Plan = std::vector<PlannedCase>;

Plan plan_of(const std::vector<Case>& cases) {
  Plan plan;
  for (const Case& each : cases) plan.push_back({each});
  return plan;
}

// Ends early once the total is past `enough`.
double sample_plan(Plan& plan, std::int64_t width, double enough, Random& random,
                   const Meter& meter) {
  double total = 0;
  for (PlannedCase& planned : plan) {
    if (total > enough) break;
    planned.ticks = sample_cost(planned.frame, width, random, meter).ticks;
    total += planned.ticks;
  }
  return total;
}

Plan choose_cases(const CaseGroup& group, const std::optional<StoredCases>& stored,
                  const Meter& meter) {
  Plan anchored = group.anchored ? plan_of({*group.anchored}) : Plan{};
  Plan labelled = group.labelled ? plan_of(group.labelled_cases()) : Plan{};
  const auto is_stored = [&](const Case& each) {
    return stored && std::filesystem::exists(stored->split_path(each.stem));
  };
  if (std::ranges::any_of(anchored, is_stored)) {
    labelled.clear();
  } else if (std::ranges::any_of(labelled, is_stored) ||
             (labelled.size() == 1 && labelled[0].frame.classes() == 1)) {
    anchored.clear();
  }
  double spent = 0;
  const Meter counting_meter = [&](std::int64_t ticks) {
    spent += static_cast<double>(ticks);
    meter(ticks);
  };
  // The first sample of a small search is the whole of it, so try the other kind only if the first
  // costs much more than its sample did. Then sample more widely while that stays a small part.
  constexpr double small_part = 1.0 / 100;
  constexpr std::int64_t widest_sample = 1500;
  const bool anchored_first = labelled.empty() || (labelled.size() > 1 && !anchored.empty());
  Plan& first = anchored_first ? anchored : labelled;
  Plan& second = anchored_first ? labelled : anchored;
  Random random(0);
  for (std::int64_t width = 128; true; width *= 4) {
    const double first_ticks = sample_plan(first, width, endless, random, counting_meter);
    if (second.empty() || first_ticks < 3 * spent * static_cast<double>(second.size()))
      return first;
    const double second_ticks = sample_plan(second, width, first_ticks, random, counting_meter);
    const double least = std::min(first_ticks, second_ticks);
    if (width > widest_sample || spent > small_part * least || std::isinf(least)) {
      return second_ticks < first_ticks ? second : first;
    }
  }
}

}  // namespace

SplitCost sample_cost(const Frame& frame, std::int64_t width, Random& random, const Meter& meter) {
  constexpr std::int64_t sampled_slices = 4;
  SplitCost cost;
  double weight = 1;
  const Meter weighing_meter = [&](std::int64_t ticks) {
    cost.ticks += weight * static_cast<double>(ticks);
    meter(ticks);
  };
  TypeFilter filter(frame);
  for (Cubes cubes{{frame.root()}}; true;) {
    Growth growth(std::move(cubes));
    while (growth.waiting() > 0 && !growth.is_wider_than(width)) {
      const Expansion expansion = expand(frame, growth.peek(), filter, weighing_meter);
      if (expansion.too_wide) return {endless, endless};
      growth.branch(expansion, nullptr);
      cost.cubes += weight;
    }
    if (growth.waiting() == 0) return cost;
    // Cubes from all over the queue vary less than a slice of it would.
    const std::int64_t stride = std::max(sampled_slices, 2 * growth.waiting() / width);
    cubes.clear();
    for (std::int64_t ahead = random.below(stride); ahead < growth.waiting(); ahead += stride)
      cubes.push_back(growth.peek(ahead));
    weight *= static_cast<double>(stride);
  }
}

std::optional<std::vector<PlannedCase>> plan_cell(const Question& question, const OpenCell& open,
                                                  Rules rules, const Meter& meter, int threads,
                                                  const std::optional<StoredCases>& stored) {
  const auto groups =
      list_case_groups(question, open, rules, [&] { meter(ticks_per_listing_step); });
  if (!groups) return std::nullopt;
  std::vector<Plan> chosen(groups->size());
  parallel_for(std::ssize(chosen), threads, {}, [&](std::int64_t position, const Stop& stop) {
    chosen[position] = choose_cases((*groups)[position], stored, batched(meter, stop));
  });
  Plan plan;
  for (Plan& cases : chosen) std::ranges::move(cases, std::back_inserter(plan));
  std::ranges::stable_sort(plan, {}, &PlannedCase::ticks);
  return plan;
}

std::string split_limit(const OpenCell& open) {
  if (open.cell.symbols > SymbolSet::capacity)
    return std::format("{} symbols", SymbolSet::capacity);
  return open.profiles ? "400 card types in a profile (128 with --profile)" : "50,000 profiles";
}

}  // namespace decksat::format1
