#include "instances/groups/action.hpp"

namespace decksat::orbits {

void Action::add_orbit(int size) {
  cards += size;
  orbit_of.resize(cards, static_cast<int>(orbit_sizes.size()));
  orbit_sizes.push_back(size);
}

void Action::find_pair_orbits() {
  pair_orbit_at.assign(static_cast<std::size_t>(cards) * cards, -1);
  std::vector<std::pair<int, int>> members;
  const auto reach = [&](int first, int second) {
    if (pair_orbit(first, second) >= 0) return;
    const int number = static_cast<int>(pair_orbits.size());
    pair_orbit_at[(first * cards) + second] = pair_orbit_at[(second * cards) + first] = number;
    members.emplace_back(first, second);
  };
  for (int first = 0; first < cards; ++first) {
    for (int second = first + 1; second < cards; ++second) {
      reach(first, second);
      int size = 0;
      for (; !members.empty(); ++size) {
        const auto [one, other] = members.back();
        members.pop_back();
        for (const CardPermutation& image : generators) reach(image[one], image[other]);
      }
      if (size > 0) pair_orbits.push_back({first, second, size});
    }
  }
}

}  // namespace decksat::orbits
