#include "instances/groups/action.hpp"

#include <algorithm>

namespace decksat::orbits {
namespace {

struct Cosets {
  // By element.
  std::vector<int> coset_of;
  // By coset.
  std::vector<int> leaders;
};

Cosets cosets_of(const Group& group, const Subgroup& subgroup) {
  Cosets cosets{.coset_of = std::vector(group.order, -1)};
  for (int leader = 0; leader < group.order; ++leader) {
    if (cosets.coset_of[leader] >= 0) continue;
    for (const int member : subgroup.elements) {
      cosets.coset_of[group.product(leader, member)] = static_cast<int>(cosets.leaders.size());
    }
    cosets.leaders.push_back(leader);
  }
  return cosets;
}

void find_pair_orbits(Action& action) {
  const int cards = action.cards;
  action.pair_orbit_at.assign(static_cast<std::size_t>(cards) * cards, -1);
  for (int first = 0; first < cards; ++first) {
    for (int second = first + 1; second < cards; ++second) {
      if (action.pair_orbit(first, second) >= 0) continue;
      const int number = static_cast<int>(action.pair_orbits.size());
      Action::PairOrbit& orbit = action.pair_orbits.emplace_back(Action::PairOrbit{first, second});
      for (const CardPermutation& image : action.images) {
        if (action.pair_orbit(image[first], image[second]) >= 0) continue;
        action.pair_orbit_at[(image[first] * cards) + image[second]] = number;
        action.pair_orbit_at[(image[second] * cards) + image[first]] = number;
        ++orbit.size;
      }
    }
  }
}

}  // namespace

std::optional<Stabilisers> draw_stabilisers(const Group& group, int cards, int most_fixed,
                                            Random& random) {
  const auto length_of = [&](int subgroup) {
    return group.order / static_cast<int>(group.subgroups[subgroup].elements.size());
  };
  Stabilisers stabilisers;
  std::vector<int> fixed(group.order);
  std::vector<int> choices;
  while (cards > 0) {
    // The longest orbits that fit, or by chance the next longest, and so on.
    choices.clear();
    for (int subgroup = 0; subgroup < std::ssize(group.subgroups); ++subgroup) {
      if (!group.subgroups[subgroup].leads_class || length_of(subgroup) > cards) continue;
      if (!choices.empty() && length_of(subgroup) < length_of(choices.back())) {
        if (random.below(cards + length_of(choices.back())) < cards) break;
        choices.clear();
      }
      choices.push_back(subgroup);
    }
    const int chosen = random.pick(choices);
    stabilisers.push_back(chosen);
    cards -= length_of(chosen);
    if (chosen == 0) continue;
    const Cosets cosets = cosets_of(group, group.subgroups[chosen]);
    for (int element = 1; element < group.order; ++element) {
      for (const int leader : cosets.leaders) {
        if (cosets.coset_of[group.product(element, leader)] == cosets.coset_of[leader]) {
          ++fixed[element];
        }
      }
      if (fixed[element] > most_fixed) return std::nullopt;
    }
  }
  std::ranges::sort(stabilisers);
  return stabilisers;
}

Action make_action(const Group& group, const Stabilisers& stabilisers) {
  Action action{.group = &group, .images = std::vector<CardPermutation>(group.order)};
  for (const int stabiliser : stabilisers) {
    const Cosets cosets = cosets_of(group, group.subgroups[stabiliser]);
    for (int element = 0; element < group.order; ++element) {
      for (const int leader : cosets.leaders) {
        action.images[element].push_back(action.cards +
                                         cosets.coset_of[group.product(element, leader)]);
      }
    }
    action.cards += static_cast<int>(cosets.leaders.size());
    action.orbit_of.resize(action.cards, static_cast<int>(action.orbit_sizes.size()));
    action.orbit_sizes.push_back(static_cast<int>(cosets.leaders.size()));
  }
  find_pair_orbits(action);
  return action;
}

}  // namespace decksat::orbits
