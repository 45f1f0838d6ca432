#pragma once

#include <cstdint>
#include <numeric>
#include <vector>

#include "instances/groups/generators.hpp"
#include "support/stop.hpp"

// The orbits of a group that is known only by its generators. Its elements are never listed.
namespace decksat::orbits {

// Sets of numbers, each named by its least member.
class Partition {
 public:
  explicit Partition(std::size_t size) : parents_(size) {
    std::iota(parents_.begin(), parents_.end(), 0);
  }
  int least(int member) {
    while (parents_[member] != member) member = parents_[member] = parents_[parents_[member]];
    return member;
  }
  void join(int first, int second) {
    const int one = least(first);
    const int other = least(second);
    parents_[std::max(one, other)] = std::min(one, other);
  }

 private:
  std::vector<int> parents_;
};

class PairOrbits {
 public:
  using Pair = std::pair<int, int>;

  // The orbits are numbered by size, and then by their least pairs.
  PairOrbits(const Generators& group, int cards);

  int count() const { return static_cast<int>(members_.size()); }
  // The least comes first.
  const std::vector<Pair>& members(int orbit) const { return members_[orbit]; }
  int size(int orbit) const { return static_cast<int>(members_[orbit].size()); }
  int orbit_of(int first, int second) const { return orbit_at_[(first * cards_) + second]; }
  // The pair's position among the members of its orbit.
  int place_of(int first, int second) const { return place_at_[(first * cards_) + second]; }

 private:
  int cards_;
  std::vector<std::vector<Pair>> members_;
  std::vector<int> orbit_at_;
  std::vector<int> place_at_;
};

// Of one orbit of pairs.
struct Transversal {
  // By the place of a pair: an element that takes it to the orbit's first pair.
  std::vector<std::vector<std::uint16_t>> to_first;
  // The orbits of cards under the elements that fix the first pair as a set.
  Partition stabiliser;
};
Transversal transversal_of(const Generators& group, int cards, const PairOrbits& pairs, int orbit,
                           const Stop& stop);

}  // namespace decksat::orbits
