#include "encoder/orbits/pair_orbits.hpp"

#include <algorithm>

namespace decksat::orbits {

PairOrbits::PairOrbits(const Generators& group, int cards)
    : cards_(cards), orbit_at_(cards * cards, -1), place_at_(cards * cards, -1) {
  const auto reach = [&](int first, int second) {
    if (place_of(first, second) >= 0) return;
    place_at_[(first * cards) + second] = place_at_[(second * cards) + first] = size(count() - 1);
    members_.back().emplace_back(first, second);
  };
  for (int first = 0; first < cards; ++first) {
    for (int second = first + 1; second < cards; ++second) {
      if (place_of(first, second) >= 0) continue;
      members_.emplace_back();
      reach(first, second);
      for (int place = 0; place < size(count() - 1); ++place) {
        const auto [one, other] = members_.back()[place];
        for (const CardPermutation& generator : group) reach(generator[one], generator[other]);
      }
    }
  }
  std::ranges::stable_sort(members_, {}, [](const auto& orbit) { return orbit.size(); });
  for (int orbit = 0; orbit < count(); ++orbit) {
    for (const auto& [first, second] : members_[orbit])
      orbit_at_[(first * cards) + second] = orbit_at_[(second * cards) + first] = orbit;
  }
}

// By Schreier's lemma, the second ways to reach a pair generate the stabiliser.
Transversal transversal_of(const Generators& group, int cards, const PairOrbits& pairs, int orbit,
                           const Stop& stop) {
  Transversal made{std::vector<std::vector<std::uint16_t>>(pairs.size(orbit)), Partition(cards)};
  made.to_first[0].resize(cards);
  std::iota(made.to_first[0].begin(), made.to_first[0].end(), 0);
  for (int place = 0; place < pairs.size(orbit); ++place) {
    stop.check();
    const auto [first, second] = pairs.members(orbit)[place];
    const std::vector<std::uint16_t>& from = made.to_first[place];
    for (const CardPermutation& generator : group) {
      auto& onward = made.to_first[pairs.place_of(generator[first], generator[second])];
      if (onward.empty()) {
        onward.resize(cards);
        for (int card = 0; card < cards; ++card) onward[generator[card]] = from[card];
        continue;
      }
      for (int card = 0; card < cards; ++card) {
        if (from[card] != onward[generator[card]])
          made.stabiliser.join(from[card], onward[generator[card]]);
      }
    }
  }
  return made;
}

}  // namespace decksat::orbits
