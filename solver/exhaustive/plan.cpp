#include "solver/exhaustive/plan.hpp"

#include <cmath>

namespace decksat::exhaustive {
namespace {

using Cases = std::vector<PlannedCase>;

// The cost of all the cases, from a sample of some, spread over the list. The others get the mean.
double sample_cases(Cases& cases, std::size_t width, Random& random,
                    const std::function<void(const Deck&)>& glimpse, const Meter& meter) {
  constexpr std::size_t most_sampled = 3;
  const std::size_t sampled = std::min(most_sampled, cases.size());
  SampledTree mean;
  for (std::size_t i = 0; i < sampled; ++i) {
    PlannedCase& one = cases[((2 * i) + 1) * cases.size() / (2 * sampled)];
    if (!one.cost.whole) one.cost = sample_tree(one.frame, width, random, glimpse, meter);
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
  Cases labelled;
  Range others{open.cell.order, 2};
  for (const int at : profiles) {
    const Frame& frame =
        labelled.emplace_back(Frame::labelled(open.cell, anchor, (*open.profiles)[at])).frame;
    others = {std::min<std::int64_t>(others.low, frame.least.back()),
              std::max<std::int64_t>(others.high, frame.most[open.cell.order])};
  }
  Cases anchored{{Frame::anchored(open.cell, anchor, others)}};

  double spent = 0;
  const Meter counting_meter = [&](std::int64_t ticks) {
    spent += static_cast<double>(ticks);
    meter(ticks);
  };
  Random random(0);
  const auto cost_of = [&](Cases& cases, std::size_t width) {
    return sample_cases(cases, width, random, glimpse, counting_meter);
  };
  constexpr std::size_t narrowest = 32;
  // An anchored frame would have to go through the decks of other profiles.
  if (question.profile) {
    cost_of(labelled, narrowest);
    return labelled;
  }
  constexpr double least_ticks_of_a_case = 2'000;
  constexpr double clear_lead = 8;
  constexpr double small_part = 1.0 / 50;
  constexpr std::size_t widest = 2'000;
  for (std::size_t width = narrowest; true; width *= 4) {
    const double as_one = cost_of(anchored, width);
    if (anchored.front().cost.whole ||
        as_one < (2 * spent) + (least_ticks_of_a_case * static_cast<double>(labelled.size()))) {
      return anchored;
    }
    const double apart = cost_of(labelled, width);
    const auto [less, more] = std::minmax(as_one, apart);
    if (more > clear_lead * less || spent > small_part * less || width > widest || std::isinf(less))
      return apart < as_one ? labelled : anchored;
  }
}

}  // namespace decksat::exhaustive
