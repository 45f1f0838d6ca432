#include "set/solver/layout_finder.hpp"

#include <algorithm>

namespace decksat::set_game {
namespace {

constexpr int trials_in_a_batch = 32;
constexpr int elite_trials = 64;
constexpr int trials_for_each_revisit = 8;
// Making an edge costs about as much as this many looks at one.
constexpr int work_of_an_edge = 60;

}  // namespace

CardNumbers product_layout(const CardNumbers& first, const CardNumbers& second, Game second_game) {
  const int stride = card_count(second_game);
  CardNumbers product;
  for (const int high : first) {
    for (const int low : second) product.push_back((high * stride) + low);
  }
  return product;
}

void LayoutFinder::offer(CardNumbers layout) {
  if (layout.size() > best_.size()) best_ = std::move(layout);
}

void LayoutFinder::search(std::int64_t work, int enough, const Effort& effort) {
  while (work > 0 && std::ssize(best_) < enough && !effort.stop.fired()) {
    if (!index_) index_.emplace(game_);
    std::vector<Trial> batch(trials_in_a_batch);
    parallel_for(trials_in_a_batch, effort.threads, effort.stop,
                 [&](std::int64_t number, const Stop& stop) {
                   Random random(effort.seed, trials_ + number);
                   try {
                     batch[number] = run_trial(random, enough, stop);
                   } catch (const Stopped&) {
                     return;
                   }
                   if (std::ssize(batch[number].walk.best) >= enough) stop.request();
                 });
    trials_ += trials_in_a_batch;
    for (Trial& trial : batch) {
      work -= trial.walk.work;
      offer(trial.walk.best);
      remember(std::move(trial));
    }
  }
}

LayoutFinder::Trial LayoutFinder::run_trial(Random& random, int enough, const Stop& stop) const {
  Trial trial;
  CardNumbers start;
  if (!elite_.empty() && random.below(trials_for_each_revisit) == 0) {
    const Trial& parent = random.pick(elite_);
    trial.group = random.below(2) == 0 ? parent.group : random_subgroup(parent.group, random);
    start = parent.walk.best;
  } else {
    trial.group = random_group(game_, random);
  }
  const OrbitGraph graph = orbit_graph(*index_, trial.group, stop);
  // A good group shows itself quickly, so walks are short: longer ones found no larger layouts.
  const WalkLimits limits{
      .steps = (start.empty() ? 20 : 100) * std::ssize(graph.orbits),
      .most_work = std::max<std::int64_t>(2'000'000, 20 * std::ssize(graph.edges)),
      .enough = enough};
  trial.walk = walk_orbits(graph, start, limits, random, stop);
  trial.walk.work += work_of_an_edge * (std::ssize(graph.edges) + (10 * card_count(game_)));
  return trial;
}

void LayoutFinder::remember(Trial trial) {
  const auto size_of = [](const Trial& entry) { return entry.walk.best.size(); };
  // A few of each size, the newest, so that one layout and its copies cannot crowd out the rest.
  constexpr int most_of_one_size = 16;
  const auto same = std::ranges::equal_range(elite_, size_of(trial), std::greater(), size_of);
  const auto first = same.begin() - elite_.begin();
  if (same.size() >= most_of_one_size) elite_.erase(same.end() - 1);
  elite_.insert(elite_.begin() + first, std::move(trial));
  if (elite_.size() > elite_trials) elite_.pop_back();
}

}  // namespace decksat::set_game
