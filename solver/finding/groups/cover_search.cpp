// Backtracking for a cover with counts. Each node keeps the orbits of stars that still fit, and
// branches on the orbit of pairs that the fewest of them cover. Most pruning comes from counting:
// a card's remaining stars must hold exactly the cards that it has not yet met.
#include "solver/finding/groups/cover_search.hpp"

#include <algorithm>
#include <set>
#include <span>

namespace decksat::finding {
namespace {

using orbits::StarOrbit;
using Degrees = std::array<std::uint8_t, orbits::most_card_orbits>;

// Requires entries below 128.
bool all_at_most(const Degrees& degrees, const Degrees& limits) {
  constexpr std::uint64_t top_bits = 0x8080808080808080;
  const auto small = std::bit_cast<std::array<std::uint64_t, 2>>(degrees);
  const auto large = std::bit_cast<std::array<std::uint64_t, 2>>(limits);
  return (((large[0] | top_bits) - small[0]) & ((large[1] | top_bits) - small[1]) & top_bits) ==
         top_bits;
}

// What a partial cover leaves to be done.
struct Remainder {
  orbits::PairOrbitSet covered;
  // By orbit of cards: the stars that one of its cards lacks, and the cards that it has not met.
  std::array<int, orbits::most_card_orbits> stars{};
  std::array<int, orbits::most_card_orbits> strangers{};
  int symbols = 0;
};

// Orbits of stars that no cover holds. The normaliser takes each to others of the kind.
class DeadEnds {
 public:
  explicit DeadEnds(const orbits::Action& action) {
    for (const CardPermutation& image : action.normalisers) {
      std::vector<int>& move = moves_.emplace_back();
      for (const auto& pair : action.pair_orbits)
        move.push_back(action.pair_orbit(image[pair.first], image[pair.second]));
    }
  }

  bool holds(const StarOrbit& orbit) const {
    return known_.contains({orbit.multiplicity, orbit.pair_orbits});
  }

  void add(const StarOrbit& orbit, std::int64_t& steps) {
    constexpr std::size_t most_known = 1'000'000;
    constexpr int steps_per_image = 20;
    std::vector<orbits::PairOrbitSet> waiting{orbit.pair_orbits};
    while (!moves_.empty() && !waiting.empty() && known_.size() < most_known) {
      const orbits::PairOrbitSet pairs = waiting.back();
      waiting.pop_back();
      steps -= steps_per_image;
      if (!known_.emplace(orbit.multiplicity, pairs).second) continue;
      for (const std::vector<int>& move : moves_) {
        orbits::PairOrbitSet& image = waiting.emplace_back();
        for (const int member : pairs) image |= orbits::PairOrbitSet::only(move[member]);
      }
    }
  }

 private:
  // Permutations of the orbits of pairs.
  std::vector<std::vector<int>> moves_;
  std::set<std::pair<int, orbits::PairOrbitSet>> known_;
};

class CoverSearch {
 public:
  CoverSearch(const orbits::Action& action, const orbits::Goal& goal, DeadEnds& dead_ends,
              Random& random, std::int64_t& steps, const Stop& stop)
      : action_(action),
        goal_(goal),
        dead_ends_(dead_ends),
        random_(random),
        steps_(steps),
        stop_(stop),
        sizes_(static_cast<int>(goal.multiplicity.high) + 1),
        card_orbits_(static_cast<int>(action.orbit_sizes.size())),
        used_(sizes_),
        room_(sizes_),
        lacking_(sizes_),
        offered_(sizes_),
        limits_(sizes_),
        levels_(action.pair_orbits.size() + 2) {
    for (const Profile& profile : goal.profiles) {
      levels_[0].profiles.push_back(static_cast<int>(profile_counts_.size()));
      for (int size = 0; size < sizes_; ++size) {
        profile_counts_.push_back(profile.contains(size) ? profile.at(size) : 0);
      }
    }
  }

  CoverResult run(const std::vector<StarOrbit>& orbits) {
    for (const StarOrbit& orbit : orbits) levels_[0].orbits.push_back(&orbit);
    Remainder all;
    all.stars.fill(goal_.order);
    all.strangers.fill(goal_.cards - 1);
    if (extend(1, all, goal_.multiplicity)) return {cover_};
    return {.exhausted = steps_ >= 0};
  }

 private:
  struct Level {
    std::vector<const StarOrbit*> orbits;
    // Positions in profile_counts_.
    std::vector<int> profiles;
    std::vector<const StarOrbit*> branches;
  };

  // Sets how many more stars of each size some profile has room for, and all profiles lack.
  bool narrow_profiles(const Level& parent, Level& level, Range sizes) {
    const int any = goal_.cards * goal_.order;
    std::ranges::fill(room_, goal_.profiles.empty() ? any : 0);
    std::ranges::fill(lacking_, goal_.profiles.empty() ? 0 : any);
    level.profiles.clear();
    for (const int profile : parent.profiles) {
      const int* const counts = &profile_counts_[profile];
      int size = 2;
      while (size < sizes_ &&
             (sizes.contains(size) ? counts[size] >= used_[size] : counts[size] == used_[size])) {
        ++size;
      }
      if (size < sizes_) continue;
      level.profiles.push_back(profile);
      for (size = 2; size < sizes_; ++size) {
        room_[size] = std::max(room_[size], counts[size] - used_[size]);
        lacking_[size] = std::min(lacking_[size], counts[size] - used_[size]);
      }
    }
    steps_ -= std::ssize(parent.profiles);
    return goal_.profiles.empty() || !level.profiles.empty();
  }

  // The sizes of the remaining stars have a known sum and sum of squares, which bound their number.
  bool symbols_can_fit(const Remainder& left, Range sizes) const {
    std::int64_t sum = 0;
    std::int64_t squares = 0;
    for (int cards = 0; cards < card_orbits_; ++cards) {
      const std::int64_t size = action_.orbit_sizes[cards];
      sum += size * left.stars[cards];
      squares += size * (left.stars[cards] + left.strangers[cards]);
    }
    const std::int64_t fewest = goal_.symbols.low - left.symbols;
    const std::int64_t most = goal_.symbols.high - left.symbols;
    return most >= 0 && sum * sum <= most * squares &&
           fewest * sizes.low * sizes.high <= ((sizes.low + sizes.high) * sum) - squares;
  }

  // Sets how many more stars of each size may hold a card of each orbit.
  bool limit_degrees(const Remainder& left, int least, int greatest) {
    for (int cards = 0; cards < card_orbits_; ++cards) {
      const int surplus = left.strangers[cards] - (left.stars[cards] * (least - 1));
      const int deficit = (left.stars[cards] * (greatest - 1)) - left.strangers[cards];
      if (surplus < 0 || deficit < 0) return false;
      for (int size = least; size <= greatest; ++size) {
        int limit = std::min(left.stars[cards], 127);
        if (limit * (size - least) > surplus) limit = surplus / (size - least);
        if (limit * (greatest - size) > deficit) limit = deficit / (greatest - size);
        limits_[size][cards] = static_cast<std::uint8_t>(limit);
      }
    }
    return true;
  }

  // Keeps the parent's orbits that fit, and returns the range of their sizes.
  Range keep_fitting(const Level& parent, Level& level, orbits::PairOrbitSet covered) {
    level.orbits.resize(parent.orbits.size());
    std::size_t kept = 0;
    for (const StarOrbit* const orbit : parent.orbits) {
      level.orbits[kept] = orbit;
      kept += (orbit->pair_orbits & covered).empty() ? 1 : 0;
    }
    steps_ -= static_cast<std::int64_t>((parent.orbits.size() / 8) + (kept / 2));
    level.orbits.resize(kept);
    std::erase_if(level.orbits, [&](const StarOrbit* orbit) {
      return orbit->length > room_[orbit->multiplicity] ||
             !all_at_most(orbit->degrees, limits_[orbit->multiplicity]);
    });
    std::ranges::fill(offered_, 0);
    for (const StarOrbit* const orbit : level.orbits)
      offered_[orbit->multiplicity] += orbit->length;
    return sizes_with(offered_);
  }

  Range sizes_with(const std::vector<int>& counts) const {
    Range sizes{sizes_, 0};
    for (int size = 2; size < sizes_; ++size) {
      if (counts[size] > 0) sizes = {std::min<std::int64_t>(sizes.low, size), size};
    }
    return sizes;
  }

  void choose_branches(Level& level, orbits::PairOrbitSet covered) {
    std::array<int, orbits::most_pair_orbits> coverers{};
    for (const StarOrbit* const orbit : level.orbits) {
      for (const int pairs : orbit->pair_orbits) ++coverers[pairs];
    }
    int scarcest = -1;
    for (int pairs = 0; pairs < std::ssize(action_.pair_orbits); ++pairs) {
      if (covered.has(pairs)) continue;
      if (scarcest < 0 || coverers[pairs] < coverers[scarcest]) scarcest = pairs;
    }
    level.branches.clear();
    for (const StarOrbit* const orbit : level.orbits) {
      if (orbit->pair_orbits.has(scarcest)) level.branches.push_back(orbit);
    }
    random_.shuffle(level.branches);
    steps_ -= std::ssize(level.orbits);
  }

  Remainder after(Remainder left, const StarOrbit& orbit) const {
    left.covered |= orbit.pair_orbits;
    left.symbols += orbit.length;
    for (int cards = 0; cards < card_orbits_; ++cards) {
      left.stars[cards] -= orbit.degrees[cards];
      left.strangers[cards] -= orbit.degrees[cards] * (orbit.multiplicity - 1);
    }
    return left;
  }

  bool is_finished(const Remainder& left) const {
    const auto stars = std::span(left.stars).first(card_orbits_);
    return std::ranges::count(stars, 0) == card_orbits_ && goal_.symbols.contains(left.symbols);
  }

  // `sizes` holds the size of each remaining star.
  bool extend(std::size_t depth, const Remainder& left, Range sizes) {
    steps_ -= 10;
    if (steps_ < next_check_) {
      stop_.check();
      next_check_ = steps_ - 100'000;
    }
    const Level& parent = levels_[depth - 1];
    Level& level = levels_[depth];
    if (left.covered.size() == std::ssize(action_.pair_orbits)) {
      return is_finished(left) && narrow_profiles(parent, level, Range::only(0));
    }
    if (!narrow_profiles(parent, level, sizes)) return false;
    sizes = sizes & sizes_with(room_);
    const auto counts_fit = [&] {
      return !sizes.empty() && symbols_can_fit(left, sizes) &&
             limit_degrees(left, static_cast<int>(sizes.low), static_cast<int>(sizes.high));
    };
    if (!counts_fit()) return false;
    sizes = sizes & keep_fitting(parent, level, left.covered);
    for (int size = 2; size < sizes_; ++size) {
      if (offered_[size] < lacking_[size]) return false;
    }
    if (!counts_fit()) return false;

    choose_branches(level, left.covered);
    for (const StarOrbit* const orbit : level.branches) {
      if (steps_ < 0) return false;
      if (depth <= 2 && dead_ends_.holds(*orbit)) continue;
      used_[orbit->multiplicity] += orbit->length;
      if (extend(depth + 1, after(left, *orbit), sizes)) {
        cover_.push_back(*orbit);
        return true;
      }
      used_[orbit->multiplicity] -= orbit->length;
      if (depth == 1 && steps_ >= 0) dead_ends_.add(*orbit, steps_);
    }
    return false;
  }

  const orbits::Action& action_;
  const orbits::Goal& goal_;
  DeadEnds& dead_ends_;
  Random& random_;
  std::int64_t& steps_;
  const Stop& stop_;
  std::int64_t next_check_ = Range::unbounded;
  int sizes_;
  int card_orbits_;
  // Each profile in turn, by size.
  std::vector<int> profile_counts_;
  // By size.
  std::vector<int> used_;
  std::vector<int> room_;
  std::vector<int> lacking_;
  std::vector<int> offered_;
  std::vector<Degrees> limits_;
  std::vector<Level> levels_;
  std::vector<StarOrbit> cover_;
};

}  // namespace

CoverResult backtrack_cover(const orbits::Action& action, const orbits::Goal& goal,
                            const std::vector<StarOrbit>& orbits, Random& random,
                            std::int64_t& steps, const Stop& stop) {
  // It restarts often, as a long run of backtracking seldom comes back to its first choices.
  const std::int64_t run = (30 * (std::ssize(orbits) + 1000)) + (steps / 8);
  DeadEnds dead_ends(action);
  CoverResult result;
  do {
    std::int64_t left = std::min(run, steps);
    steps -= left;
    result = CoverSearch(action, goal, dead_ends, random, left, stop).run(orbits);
    steps += left;
  } while (steps > 0 && result.cover.empty() && !result.exhausted);
  return result;
}

}  // namespace decksat::finding
