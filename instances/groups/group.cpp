#include "instances/groups/group.hpp"

#include <algorithm>
#include <array>
#include <format>
#include <mutex>
#include <numeric>
#include <set>
#include <unordered_set>

namespace decksat::orbits {
namespace {

// Z_first x Z_second, whose element (x, y) has the number x * second + y.
struct AbelianBase {
  int first = 1;
  int second = 1;

  int size() const { return first * second; }
  int add(int left, int right) const {
    return (((left / second) + (right / second)) % first * second) + ((left + right) % second);
  }
};

using Twist = std::vector<int>;

// The powers 0..steps-1 of a map of the base; empty unless power `steps` is the identity.
std::vector<Twist> powers_of_twist(const Twist& twist, int steps) {
  std::vector<Twist> powers(1, Twist(twist.size()));
  std::iota(powers[0].begin(), powers[0].end(), 0);
  for (int step = 0; step < steps; ++step) {
    Twist next = powers.back();
    for (int& element : next) element = twist[element];
    powers.push_back(std::move(next));
  }
  if (powers.back() != powers.front()) return {};
  powers.pop_back();
  return powers;
}

// Scalings, and on a square base also companion matrices: up to a change of basis, that is every
// linear map of a plane over a prime field.
std::vector<Twist> twists_of(AbelianBase base) {
  std::vector<Twist> twists;
  const auto add_matrix = [&](int xx, int xy, int yx, int yy) {
    Twist& twist = twists.emplace_back();
    for (int x = 0; x < base.first; ++x) {
      for (int y = 0; y < base.second; ++y) {
        twist.push_back((((xx * x) + (xy * y)) % base.first * base.second) +
                        (((yx * x) + (yy * y)) % base.second));
      }
    }
  };
  for (int left = 1; left <= base.first; ++left) {
    if (std::gcd(left, base.first) != 1) continue;
    for (int right = 1; right <= base.second; ++right) {
      if (std::gcd(right, base.second) == 1) add_matrix(left, 0, 0, right);
      if (base.first == base.second) add_matrix(0, left, 1, right);
    }
  }
  return twists;
}

Group semidirect_product(AbelianBase base, const std::vector<Twist>& powers) {
  const int size = base.size();
  const int steps = static_cast<int>(powers.size());
  Group group{.order = size * steps};
  std::vector<int> sums;
  for (int pair = 0; pair < size * size; ++pair) sums.push_back(base.add(pair / size, pair % size));
  for (int left = 0; left < group.order; ++left) {
    const int* const sum_with = &sums[static_cast<std::size_t>(left % size) * size];
    for (int step = 0; step < steps; ++step) {
      const int offset = ((left / size) + step) % steps * size;
      for (const int twisted : powers[left / size]) {
        group.products.push_back(static_cast<std::uint8_t>(offset + sum_with[twisted]));
      }
    }
  }
  for (int element = 0; element < group.order; ++element) {
    int& order = group.element_orders.emplace_back(1);
    for (int power = element; power != 0; power = group.product(power, element)) ++order;
  }
  group.name = std::format("Z{}", base.first);
  if (base.second > 1) group.name += std::format(" x Z{}", base.second);
  if (steps > 1) {
    const bool direct = powers[1] == powers[0];
    if (!direct && base.second > 1) group.name = "(" + group.name + ")";
    group.name += std::format(" {} Z{}", direct ? "x" : ":", steps);
  }
  return group;
}

// For each element: its order, and how many elements commute with it and square to it.
using GroupFingerprint = std::vector<std::array<int, 3>>;

GroupFingerprint fingerprint_of(const Group& group) {
  GroupFingerprint marks(group.order);
  for (int element = 0; element < group.order; ++element) {
    marks[element][0] = group.element_orders[element];
    for (int other = 0; other < group.order; ++other) {
      if (group.product(element, other) == group.product(other, element)) ++marks[element][1];
    }
    ++marks[group.product(element, element)][2];
  }
  std::ranges::sort(marks);
  return marks;
}

Subgroup generated_by(const Group& group, const std::vector<int>& generators) {
  Subgroup subgroup{.elements = {0}, .holds = 1};
  for (std::size_t next = 0; next < subgroup.elements.size(); ++next) {
    for (const int generator : generators) {
      const int element = group.product(subgroup.elements[next], generator);
      if (!subgroup.holds[element]) subgroup.elements.push_back(element);
      subgroup.holds[element] = true;
    }
  }
  return subgroup;
}

using ElementSets = std::unordered_set<std::bitset<greatest_group_order>>;

void mark_class_leaders(Group& group) {
  ElementSets conjugates;
  for (Subgroup& subgroup : group.subgroups) {
    subgroup.leads_class = !conjugates.contains(subgroup.holds);
    if (!subgroup.leads_class) continue;
    for (int by = 0; by < group.order; ++by) {
      int inverse = 0;
      while (group.product(by, inverse) != 0) ++inverse;
      std::bitset<greatest_group_order> conjugate;
      for (const int element : subgroup.elements) {
        conjugate[group.product(group.product(by, element), inverse)] = true;
      }
      conjugates.insert(conjugate);
    }
  }
}

void list_subgroups(Group& group) {
  group.subgroups = {generated_by(group, {})};
  std::vector<std::vector<int>> generators(1);
  ElementSets seen{group.subgroups[0].holds};
  for (std::size_t known = 0; known < generators.size() && generators[known].size() < 3; ++known) {
    // Elements of one coset generate the same with the subgroup.
    auto tried = group.subgroups[known].holds;
    for (int element = 1; element < group.order; ++element) {
      if (tried[element]) continue;
      for (const int member : group.subgroups[known].elements) {
        tried[group.product(member, element)] = true;
      }
      std::vector<int> more = generators[known];
      more.push_back(element);
      Subgroup larger = generated_by(group, more);
      if (!seen.insert(larger.holds).second) continue;
      group.subgroups.push_back(std::move(larger));
      generators.push_back(std::move(more));
    }
  }
  std::ranges::stable_sort(group.subgroups, {},
                           [](const Subgroup& subgroup) { return subgroup.elements.size(); });
  mark_class_leaders(group);
}

std::vector<Group> make_groups(int order) {
  std::vector<Group> groups;
  std::set<GroupFingerprint> seen;
  for (int steps = 1; steps < order; ++steps) {
    if (order % steps != 0) continue;
    const int size = order / steps;
    for (int second = 1; second * second <= size; ++second) {
      if (size % (second * second) != 0) continue;
      const AbelianBase base{size / second, second};
      for (const Twist& twist : twists_of(base)) {
        const std::vector<Twist> powers = powers_of_twist(twist, steps);
        if (powers.empty()) continue;
        Group group = semidirect_product(base, powers);
        if (!seen.insert(fingerprint_of(group)).second) continue;
        list_subgroups(group);
        groups.push_back(std::move(group));
      }
    }
  }
  return groups;
}

}  // namespace

const std::vector<Group>& groups_of_order(int order) {
  static std::array<std::once_flag, greatest_group_order + 1> made;
  static std::array<std::vector<Group>, greatest_group_order + 1> groups;
  std::call_once(made.at(order), [&] { groups[order] = make_groups(order); });
  return groups[order];
}

}  // namespace decksat::orbits
