#pragma once

#include <algorithm>
#include <cstdint>
#include <set>
#include <vector>

namespace decksat {

// All images of the sets under the group that the permutations generate: each once, and sorted.
// It ends early once there are more than `most`.
inline std::vector<std::vector<int>> images_of(std::vector<std::vector<int>> sets,
                                               const std::vector<std::vector<int>>& generators,
                                               std::size_t most = SIZE_MAX) {
  std::set<std::vector<int>> seen;
  while (!sets.empty() && seen.size() <= most) {
    std::vector<int> set = std::move(sets.back());
    sets.pop_back();
    std::ranges::sort(set);
    if (!seen.insert(set).second) continue;
    for (const std::vector<int>& generator : generators) {
      for (int& member : sets.emplace_back(set)) member = generator[member];
    }
  }
  return {seen.begin(), seen.end()};
}

// The orbits on 0 to size - 1, each sorted, by their least members.
inline std::vector<std::vector<int>> orbits_of(const std::vector<std::vector<int>>& generators,
                                               int size) {
  std::vector<std::vector<int>> orbits;
  std::vector<bool> seen(size);
  for (int first = 0; first < size; ++first) {
    if (seen[first]) continue;
    std::vector<int>& orbit = orbits.emplace_back();
    for (const std::vector<int>& image : images_of({{first}}, generators)) {
      seen[image.front()] = true;
      orbit.push_back(image.front());
    }
  }
  return orbits;
}

}  // namespace decksat
