#include "solver/exhaustive/plan.hpp"

#include <cmath>

namespace decksat::exhaustive {
namespace {

using Cases = std::vector<PlannedCase>;

// The cost of all the cases, from a sample of some, spread over the list. The others get the mean.
double sample_cases(Cases& cases, SampleSize size, Random& random,
                    const std::function<void(const Deck&)>& glimpse, const Meter& meter) {
  constexpr std::size_t most_sampled = 3;
  const std::size_t sampled = std::min(most_sampled, cases.size());
  size.too_costly *= static_cast<double>(sampled) / static_cast<double>(cases.size());
  SampledTree mean;
  for (std::size_t i = 0; i < sampled; ++i) {
    PlannedCase& one = cases[((2 * i) + 1) * cases.size() / (2 * sampled)];
    if (!one.cost.whole) one.cost = sample_tree(one.frame, size, random, glimpse, meter);
    mean.cubes += one.cost.cubes / static_cast<double>(sampled);
    mean.ticks += one.cost.ticks / static_cast<double>(sampled);
  }
  for (PlannedCase& one : cases) {
    if (!one.cost.whole) one.cost = mean;
  }
  return mean.ticks * static_cast<double>(cases.size());
}

}  // namespace

Cases plan_anchor(const Question& question, const counting::OpenCell& open, const Anchor& anchor,
                  const std::vector<int>& profiles, const std::function<void(const Deck&)>& glimpse,
                  const Meter& meter) {
  AnchorFrames frames = frames_of(open, anchor, profiles);
  Cases labelled;
  for (Frame& frame : frames.labelled) labelled.push_back({std::move(frame)});
  Cases anchored{{std::move(frames.anchored)}};
  for (Cases* cases : {&labelled, &anchored}) {
    for (PlannedCase& each : *cases)
      each.frame.allows_shortage = open.rules == counting::Rules::further;
  }

  double spent = 0;
  const Meter counting_meter = [&](std::int64_t ticks) {
    spent += static_cast<double>(ticks);
    meter(ticks);
  };
  Random random(0);
  const auto cost_of = [&](Cases& cases, SampleSize size) {
    return sample_cases(cases, size, random, glimpse, counting_meter);
  };
  constexpr double least_ticks_of_a_round = 500;
  // An anchored frame would have to go through the decks of other profiles.
  if (question.profile) {
    cost_of(labelled, {least_ticks_of_a_round});
    return labelled;
  }
  constexpr double least_ticks_of_a_case = 2'000;
  constexpr double clear_lead = 8;
  constexpr double small_part = 1.0 / 50;
  constexpr double most_ticks_of_a_round = 200'000;
  // From order 8 on, lists are so much wider than a sample that it misses most isomorphs, of which
  // an anchored frame has far more. A small sample of a labelled frame may also miss its long
  // paths.
  constexpr int order_of_wide_lists = 8;
  const bool is_wide = open.cell.order >= order_of_wide_lists;
  const double overstatement = is_wide ? 8 : 1;
  const double least_ticks_to_choose_labelled = is_wide ? 100'000 : 0;
  for (double ticks = least_ticks_of_a_round; true; ticks *= 4) {
    const double as_one = cost_of(anchored, {ticks}) / overstatement;
    if (anchored.front().cost.whole ||
        as_one < (2 * spent) + (least_ticks_of_a_case * static_cast<double>(labelled.size()))) {
      return anchored;
    }
    const double apart = cost_of(labelled, {ticks, clear_lead * as_one});
    if (apart < as_one && ticks < least_ticks_to_choose_labelled) continue;
    const auto [less, more] = std::minmax(as_one, apart);
    if (more > clear_lead * less || spent > small_part * less || ticks > most_ticks_of_a_round ||
        std::isinf(less))
      return apart < as_one ? labelled : anchored;
  }
}

}  // namespace decksat::exhaustive
