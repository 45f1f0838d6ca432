#include "solver/finding/groups/goals.hpp"

#include <algorithm>
#include <map>

#include "solver/finding/local/star_deck.hpp"

namespace decksat::finding {
namespace {

// On each card the multiplicities add up to cards + order - 1.
orbits::Goal open_goal(int order, int cards, Range symbols) {
  return {order, cards, symbols, {2, std::min(order, cards - order + 1)}};
}

// Requires targets with the same order and number of cards.
orbits::Goal goal_of(const std::vector<const Target*>& targets, Range multiplicity) {
  const Cell first = targets.front()->cell;
  orbits::Goal goal = open_goal(first.order, first.cards, Range::only(first.symbols));
  bool all_listed = true;
  Range listed{first.order, 2};
  for (const Target* const target : targets) {
    goal.symbols.low = std::min<std::int64_t>(goal.symbols.low, target->cell.symbols);
    goal.symbols.high = std::max<std::int64_t>(goal.symbols.high, target->cell.symbols);
    all_listed = all_listed && !target->profiles.empty();
    for (const Profile& profile : target->profiles) {
      goal.profiles.push_back(profile);
      listed.low = std::min<std::int64_t>(listed.low, profile.begin()->first);
      listed.high = std::max<std::int64_t>(listed.high, profile.rbegin()->first);
    }
  }
  // Each node of the search looks at each profile.
  constexpr std::size_t most_profiles = 500;
  if (!all_listed || goal.profiles.size() > most_profiles) goal.profiles.clear();
  goal.multiplicity = all_listed ? listed : goal.multiplicity & multiplicity;
  return goal;
}

int most_cards_to_walk_from(int order) {
  return std::min(StarDeck::most_cards, static_cast<int>(delta(order)));
}

}  // namespace

std::vector<orbits::Goal> goals_of_targets(const std::vector<Target>& targets, Range multiplicity) {
  std::map<int, std::vector<const Target*>> by_cards;
  for (const Target& target : targets) by_cards[target.cell.cards].push_back(&target);
  std::vector<orbits::Goal> goals;
  goals.reserve(by_cards.size());
  for (const auto& [cards, alike] : by_cards) goals.push_back(goal_of(alike, multiplicity));
  return goals;
}

std::vector<orbits::Goal> nearby_goals(const std::vector<Cell>& aims) {
  constexpr int most_cards_beyond = 4;
  constexpr int most_symbols_beyond = 3;
  std::map<int, Range> symbols_by_cards;
  for (const Cell aim : aims) {
    const int most = std::min(aim.cards + most_cards_beyond, most_cards_to_walk_from(aim.order));
    const Range near{aim.symbols - 1, aim.symbols + most_symbols_beyond};
    for (int cards = std::max(aim.cards - 1, aim.order + 1); cards <= most; ++cards) {
      Range& symbols = symbols_by_cards.try_emplace(cards, near).first->second;
      symbols = {std::min(symbols.low, near.low), std::max(symbols.high, near.high)};
    }
  }
  std::vector<orbits::Goal> goals;
  goals.reserve(symbols_by_cards.size());
  for (const auto& [cards, symbols] : symbols_by_cards) {
    goals.push_back(open_goal(aims.front().order, cards, symbols));
  }
  return goals;
}

std::vector<orbits::Goal> symmetric_goals(const std::vector<Cell>& aims) {
  std::vector<orbits::Goal> goals;
  const int order = aims.empty() ? 0 : aims.front().order;
  for (int size = 3; size <= order; ++size) {
    const int cards = (order * (size - 1)) + 1;
    if (cards > most_cards_to_walk_from(order) || cards * order % size != 0) continue;
    const int symbols = cards * order / size;
    const auto lies_below = [&](Cell aim) { return aim.cards < cards && aim.symbols <= symbols; };
    if (std::ranges::any_of(aims, lies_below)) {
      goals.push_back({order, cards, Range::only(symbols), Range::only(size)});
    }
  }
  return goals;
}

}  // namespace decksat::finding
