#include "instances/groups/cosets.hpp"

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

std::vector<int> few_generators(const Group& group) {
  std::vector<int> generators;
  std::vector<int> reached{0};
  std::bitset<greatest_group_order> holds = 1;
  for (int element = group.order - 1; element > 0; --element) {
    if (holds[element]) continue;
    generators.push_back(element);
    for (std::size_t place = 0; place < reached.size(); ++place) {
      for (const int generator : generators) {
        const int product = group.product(reached[place], generator);
        if (!holds[product]) reached.push_back(product);
        holds.set(product);
      }
    }
  }
  return generators;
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

Action make_action(const Group& group, const Stabilisers& stabilisers, int automorphism) {
  Action action{.name = group.name, .order = group.order};
  std::vector<CardPermutation> images(group.order);
  for (const int stabiliser : stabilisers) {
    const Cosets cosets = cosets_of(group, group.subgroups[stabiliser]);
    for (int element = 0; element < group.order; ++element) {
      for (const int leader : cosets.leaders)
        images[element].push_back(action.cards + cosets.coset_of[group.product(element, leader)]);
    }
    action.add_orbit(static_cast<int>(cosets.leaders.size()));
  }
  for (const int element : few_generators(group)) action.generators.push_back(images[element]);
  action.automorphism = images[automorphism];
  for (const Subgroup& subgroup : group.subgroups)
    action.add_subgroup(subgroup.elements,
                        [&](int element, int card) { return images[element][card]; });
  action.find_pair_orbits();
  return action;
}

}  // namespace decksat::orbits
