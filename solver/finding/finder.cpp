#include "solver/finding/finder.hpp"

#include <algorithm>
#include <format>
#include <map>

#include "solver/finding/fit.hpp"
#include "solver/finding/order_search.hpp"
#include "support/parallel.hpp"
#include "support/text.hpp"

namespace decksat {

// What one thread does: a search for each order, in turns.
struct FinderLane {
  std::map<int, finding::OrderSearch> searches;
  // Saved up for a turn that costs more than one call grants, or owed after one that overran.
  std::int64_t steps = 0;
  std::optional<Found> found;
};

namespace {

void run_lane(FinderLane& lane, const Stop& stop) {
  const auto load = [](const finding::OrderSearch& search) {
    return search.spent() + search.next_cost();
  };
  while (lane.steps > 0 && !lane.found && !stop.fired()) {
    finding::OrderSearch* next = nullptr;
    for (auto& [order, search] : lane.searches) {
      if (search.can_run() && (next == nullptr || load(search) < load(*next))) next = &search;
    }
    if (next == nullptr) {
      lane.steps = 0;
      return;
    }
    if (next->next_cost() > lane.steps) return;
    const std::int64_t before = next->spent();
    lane.found = next->take_turn(stop);
    lane.steps -= next->spent() - before;
  }
  lane.steps = std::min<std::int64_t>(lane.steps, 0);
}

}  // namespace

struct DeckFinder::State {
  Question question;
  // By order.
  std::map<int, std::vector<Target>> targets;
  std::uint64_t seed = 0;
  bool takes_any_cell = false;
  std::vector<FinderLane> lanes;
};

DeckFinder::DeckFinder(Question question, std::vector<Target> targets, std::uint64_t seed,
                       bool takes_any_cell)
    : state_(std::make_unique<State>(
          State{.question = std::move(question), .seed = seed, .takes_any_cell = takes_any_cell})) {
  for (Target& target : targets) {
    if (cell_may_fit(target.cell, state_->question)) {
      state_->targets[target.cell.order].push_back(std::move(target));
    }
  }
}

DeckFinder::~DeckFinder() = default;
DeckFinder::DeckFinder(DeckFinder&&) noexcept = default;
DeckFinder& DeckFinder::operator=(DeckFinder&&) noexcept = default;

std::optional<Found> DeckFinder::run(std::int64_t work, int threads, const Stop& stop) {
  std::vector<FinderLane>& lanes = state_->lanes;
  while (std::ssize(lanes) < threads) {
    FinderLane& lane = lanes.emplace_back();
    for (const auto& [order, targets] : state_->targets) {
      const Random random(state_->seed, (lanes.size() * greatest_order) + order);
      lane.searches.try_emplace(order, state_->question, targets, random, state_->takes_any_cell);
    }
  }
  parallel_for(threads, threads, stop, [&](std::int64_t number, const Stop& shared) {
    FinderLane& lane = lanes[number];
    lane.steps += finding::steps_in(work) / threads;
    try {
      run_lane(lane, shared);
    } catch (const Stopped&) {
      return;
    }
    if (lane.found) shared.request();
  });
  std::optional<Found> found;
  for (FinderLane& lane : lanes) {
    if (!found) found = std::move(lane.found);
    lane.found.reset();
  }
  return found;
}

bool DeckFinder::applies() const {
  return state_->lanes.empty() ||
         std::ranges::any_of(state_->lanes.front().searches,
                             [](const auto& entry) { return entry.second.can_run(); });
}

void DeckFinder::drop(Cell cell) {
  const auto targets = state_->targets.find(cell.order);
  if (targets == state_->targets.end()) return;
  std::erase_if(targets->second, [&](const Target& target) { return target.cell == cell; });
  for (FinderLane& lane : state_->lanes) lane.searches.at(cell.order).drop(cell);
}

std::string DeckFinder::tried() const {
  std::int64_t actions = 0;
  std::int64_t moves = 0;
  for (const FinderLane& lane : state_->lanes) {
    for (const auto& [order, search] : lane.searches) {
      actions += search.actions_tried();
      moves += search.moves_made();
    }
  }
  return std::format("{} and {} of cards", counted(actions, "prescribed group action"),
                     counted(moves, "exchange"));
}

std::string why_finder_cannot_reach(Cell cell) {
  if (!finding::is_within_reach(cell.order, cell.cards)) {
    return std::format(
        "prescribed groups have a limit of {} cards, and of {} cards if stars must hold more than "
        "{}",
        orbits::most_cards, finding::most_cards_with_any_stars, orbits::most_pieces);
  }
  return std::format(
      "no prescribed group within the limits gives it, while local search has a limit of {} cards",
      finding::StarDeck::most_cards);
}

}  // namespace decksat
