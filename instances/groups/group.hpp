#pragma once

#include <bitset>
#include <cstdint>
#include <string>
#include <vector>

// The groups that a search may prescribe. They need not be all groups: a deck is found through any
// subgroup of its automorphisms, and every group has subgroups of this kind.
namespace decksat::orbits {

inline constexpr int greatest_group_order = 128;

struct Subgroup {
  std::vector<int> elements;
  std::bitset<greatest_group_order> holds;
  // One of each set of conjugate subgroups leads it.
  bool leads_class = false;
};

// Elements are numbered from 0, which is the identity.
struct Group {
  // "Z5", "Z3 x Z3", "Z7 : Z3".
  std::string name;
  int order = 1;
  std::vector<std::uint8_t> products;
  std::vector<int> element_orders;
  // Those with at most three generators, smallest first.
  std::vector<Subgroup> subgroups;

  int product(int left, int right) const { return products[(left * order) + right]; }
};

// Groups (Za x Zb) : Zk, one for each fingerprint, the cyclic group first. They include the abelian
// groups of rank up to 3, and the dihedral and Frobenius groups. Made on first use, by any thread.
const std::vector<Group>& groups_of_order(int order);

}  // namespace decksat::orbits
