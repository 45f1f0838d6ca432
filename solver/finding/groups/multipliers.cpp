#include "solver/finding/groups/multipliers.hpp"

#include <algorithm>
#include <format>
#include <functional>
#include <numeric>
#include <set>

namespace decksat::finding {
namespace {

constexpr int most_copies = 8;
constexpr std::size_t most_star_stabilisers = 100;

void add_partitions(int total, std::vector<int>& parts, std::vector<std::vector<int>>& all) {
  if (total == 0) all.push_back(parts);
  for (int part = parts.empty() ? total : std::min(total, parts.back()); part > 0; --part) {
    parts.push_back(part);
    add_partitions(total - part, parts, all);
    parts.pop_back();
  }
}

std::vector<int> fixed_by(const Ring& ring, int unit) {
  std::vector<int> fixed;
  for (int element = 0; element < ring.size(); ++element) {
    if (ring.multiply(unit, element) == element) fixed.push_back(element);
  }
  return fixed;
}

// `kernels` has, for each power of the unit, how many elements it fixes.
int most_fixed_cards(const MultiplierGroup& group, const std::vector<int>& kernels) {
  int most = 0;
  for (int turn = 1; turn < group.turns; ++turn) {
    int fixed = group.fixes_a_card ? 1 : 0;
    for (const int length : group.cycles) {
      if (turn % length == 0) fixed += length * kernels[turn % kernels.size()];
    }
    most = std::max(most, fixed);
  }
  return most;
}

void add_groups_of_ring(MultiplierGroup group, int copies, int most_fixed,
                        std::vector<MultiplierGroup>& groups) {
  const Ring& ring = *group.ring;
  std::vector<int> parts;
  std::vector<std::vector<int>> partitions;
  add_partitions(copies, parts, partitions);
  std::vector<int> kernel_of(ring.size());
  const std::vector<int> units = ring.units();
  for (const int unit : units) kernel_of[unit] = static_cast<int>(fixed_by(ring, unit).size());
  std::vector<bool> seen(ring.size());
  for (const int unit : units) {
    if (seen[unit]) continue;
    std::vector<int> kernels = ring.powers(unit);
    for (std::size_t exponent = 0; exponent < kernels.size(); ++exponent) {
      if (std::gcd(exponent, kernels.size()) == 1) seen[kernels[exponent]] = true;
      kernels[exponent] = kernel_of[kernels[exponent]];
    }
    group.unit = unit;
    for (const std::vector<int>& cycles : partitions) {
      group.cycles = cycles;
      group.turns = static_cast<int>(kernels.size());
      for (const int length : cycles) group.turns = std::lcm(group.turns, length);
      if (most_fixed_cards(group, kernels) <= most_fixed) groups.push_back(group);
    }
  }
}

// The element turn * size + shift applies the multiplier `turn` times, and then adds `shift`.
class Elements {
 public:
  explicit Elements(const MultiplierGroup& group)
      : ring_(*group.ring),
        size_(ring_.size()),
        turns_(group.turns),
        powers_(ring_.powers(group.unit)) {
    for (const int length : group.cycles)
      cycle_of_.insert(cycle_of_.end(), length, {static_cast<int>(cycle_of_.size()), length});
  }

  int image(int element, int card) const {
    const int copy = card / size_;
    if (copy == std::ssize(cycle_of_)) return card;
    const auto [first, length] = cycle_of_[copy];
    return ((first + ((copy - first + (element / size_)) % length)) * size_) +
           moved(element, card % size_);
  }

  int product(int left, int right) const {
    return (((left / size_) + (right / size_)) % turns_ * size_) + moved(left, right % size_);
  }

  // Sorted. Empty if it has more than `most_shifts` translations.
  std::vector<int> generated(const std::vector<int>& generators, int most_shifts) const {
    std::vector<int> members{0};
    std::set<int> holds{0};
    for (std::size_t place = 0; place < members.size(); ++place) {
      if (members[place] < size_ && --most_shifts < 0) return {};
      for (const int generator : generators) {
        const int member = product(members[place], generator);
        if (holds.insert(member).second) members.push_back(member);
      }
    }
    return {holds.begin(), holds.end()};
  }

  // For each power of the multiplier that generates a group of its own, one element of each class
  // under conjugation by translations.
  std::vector<int> class_leaders() const {
    std::vector<int> leaders;
    for (int turn = 1; turn < turns_; ++turn) {
      if (turns_ % turn != 0) continue;
      std::vector<bool> seen(size_);
      for (int shift = 0; shift < size_; ++shift) {
        if (seen[shift]) continue;
        leaders.push_back((turn * size_) + shift);
        for (int by = 0; by < size_; ++by)
          seen[ring_.add(by, moved(leaders.back(), ring_.negative(by)))] = true;
      }
    }
    return leaders;
  }

 private:
  int moved(int element, int place) const {
    return ring_.add(ring_.multiply(powers_[element / size_ % powers_.size()], place),
                     element % size_);
  }

  const Ring& ring_;
  int size_;
  int turns_;
  std::vector<int> powers_;
  // By copy: the first copy of its cycle, and the length.
  std::vector<std::pair<int, int>> cycle_of_;
};

CardPermutation permutation_by(int cards, const auto& image) {
  CardPermutation permutation(cards);
  for (int card = 0; card < cards; ++card) permutation[card] = image(card);
  return permutation;
}

// Those generated by a translation and one more element. A star holds whole orbits of translations.
void add_star_stabilisers(orbits::Action& action, const Elements& elements, int size,
                          int largest_star) {
  std::set<std::vector<int>> known;
  const auto add = [&](int shift, int other) {
    if (known.size() == most_star_stabilisers) return false;
    const std::vector<int> members = elements.generated({shift, other}, largest_star);
    if (members.empty() || !known.insert(members).second) return false;
    action.add_subgroup(members, std::bind_front(&Elements::image, &elements));
    return true;
  };
  std::vector<int> shifts;
  for (int shift = 0; shift < size; ++shift) {
    if (add(shift, 0)) shifts.push_back(shift);
  }
  for (const int other : elements.class_leaders()) {
    for (const int shift : shifts) add(shift, other);
  }
  for (const int shift : shifts) {
    for (const int other : shifts) add(shift, other);
  }
}

// All commute with the multiplier: the units, and on one cycle a turn or a shift that it fixes.
void add_normalisers(orbits::Action& action, const MultiplierGroup& group) {
  const Ring& ring = *group.ring;
  const int size = ring.size();
  const auto add_on = [&](int first, int length, int turn, int unit, int shift) {
    action.normalisers.push_back(permutation_by(action.cards, [&](int card) {
      const int copy = (card / size) - first;
      if (copy < 0 || copy >= length) return card;
      return ((first + ((copy + turn) % length)) * size) +
             ring.add(ring.multiply(unit, card % size), shift);
    }));
  };
  std::set<int> reached{ring.one()};
  for (const int unit : ring.units()) {
    if (reached.contains(unit)) continue;
    add_on(0, action.cards / size, 0, unit, 0);
    for (const int known : std::set(reached)) {
      for (const int power : ring.powers(unit)) reached.insert(ring.multiply(known, power));
    }
  }
  const std::vector<int> fixed = fixed_by(ring, group.unit);
  for (int first = 0; const int length : group.cycles) {
    if (length > 1) add_on(first, length, 1, ring.one(), 0);
    if (first > 0 && fixed.size() > 1) add_on(first, length, 0, ring.one(), fixed.back());
    first += length;
  }
}

}  // namespace

std::vector<MultiplierGroup> multiplier_groups(int cards, int most_fixed, int least_order) {
  std::vector<MultiplierGroup> groups;
  for (int copies = 1; copies <= most_copies; ++copies) {
    for (const int fixed : {0, 1}) {
      if ((cards - fixed) % copies != 0) continue;
      for (const auto& ring : rings_of_size((cards - fixed) / copies))
        add_groups_of_ring({.ring = ring, .fixes_a_card = fixed > 0}, copies, most_fixed, groups);
    }
  }
  std::erase_if(groups, [&](const MultiplierGroup& group) { return group.order() < least_order; });
  return groups;
}

orbits::Action make_action(const MultiplierGroup& group, int largest_star,
                           std::int64_t automorphism) {
  const Ring& ring = *group.ring;
  const Elements elements(group);
  orbits::Action action{
      .name = group.turns == 1 ? ring.name() : std::format("({}) : Z{}", ring.name(), group.turns),
      .order = group.order(),
      .lists_conjugates = false};
  for (const int length : group.cycles) action.add_orbit(length * ring.size());
  if (group.fixes_a_card) action.add_orbit(1);
  const auto permutation_of = [&](int element) {
    return permutation_by(action.cards, [&](int card) { return elements.image(element, card); });
  };
  for (const int shift : ring.additive_basis()) action.generators.push_back(permutation_of(shift));
  if (group.turns > 1) action.generators.push_back(permutation_of(ring.size()));
  for (int element = 0; element < action.order && action.automorphism.empty(); ++element) {
    if (std::ssize(elements.generated({element}, ring.size())) == automorphism)
      action.automorphism = permutation_of(element);
  }
  add_star_stabilisers(action, elements, ring.size(), largest_star);
  add_normalisers(action, group);
  action.find_pair_orbits();
  return action;
}

}  // namespace decksat::finding
