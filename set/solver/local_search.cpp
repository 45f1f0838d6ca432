// The walk holds more cards than the best layout so far, and so some sets. It drops an orbit from
// one of them and takes the orbits that complete the fewest. A set that stays gains weight, which
// pushes the walk out of local optima, as in weighting searches for vertex covers.
#include "set/solver/local_search.hpp"

#include <algorithm>

namespace decksat::set_game {
namespace {

class OrbitWalker {
 public:
  OrbitWalker(const OrbitGraph& graph, Random& random)
      : graph_(graph), random_(random), orbits_(graph.orbits.size()), edges_(graph.edges.size()) {
    for (int orbit = 0; orbit < std::ssize(orbits_); ++orbit) {
      orbits_[orbit].cards = static_cast<int>(graph.orbits[orbit].size());
      orbits_[orbit].moved = -1 - random.below(1 << 20);
      for (const int edge : graph.incident[orbit]) {
        ++edges_[edge].absent;
        edges_[edge].absent_xor ^= orbit;
      }
      work_ += std::ssize(graph.incident[orbit]);
    }
  }

  void take(int orbit) {
    for (const int number : note_move(orbit, true)) {
      EdgeState& edge = edges_[number];
      edge.absent_xor ^= orbit;
      if (--edge.absent == 1) {
        orbits_[edge.absent_xor].penalty += edge.weight;
      } else if (edge.absent == 0) {
        whole_.push_back(number);
        add_to_penalties(number, edge.weight, orbit);
      }
    }
  }

  void drop(int orbit) {
    for (const int number : note_move(orbit, false)) {
      EdgeState& edge = edges_[number];
      if (++edge.absent == 2) {
        orbits_[edge.absent_xor].penalty -= edge.weight;
      } else if (edge.absent == 1) {
        add_to_penalties(number, -edge.weight, orbit);
      }
      edge.absent_xor ^= orbit;
    }
    std::erase_if(whole_, [&](int number) { return edges_[number].absent > 0; });
  }

  // Returns false when no orbit is left to take.
  bool step(CardNumbers& best) {
    if (whole_.empty() && cards_ > std::ssize(best)) best = cards_taken();
    if (cards_ <= std::ssize(best)) {
      const int orbit = cheapest_absent();
      if (orbit >= 0) take(orbit);
      return orbit >= 0;
    }
    for (const int number : whole_) {
      ++edges_[number].weight;
      add_to_penalties(number, 1, -1);
    }
    work_ += std::ssize(whole_);
    drop(costliest_member(random_.pick(whole_)));
    return true;
  }

  std::int64_t work() const { return work_; }

 private:
  struct OrbitState {
    // The weight of the edges that are whole with this orbit, or would be.
    std::int64_t penalty = 0;
    std::int64_t moved = 0;
    int cards = 0;
    bool taken = false;
  };
  struct EdgeState {
    int weight = 1;
    std::int16_t absent = 0;
    // The exclusive or of the absent orbits, which names the last one.
    std::int16_t absent_xor = 0;
  };

  const std::vector<int>& note_move(int orbit, bool taken) {
    OrbitState& state = orbits_[orbit];
    state.taken = taken;
    state.moved = ++moves_;
    cards_ += taken ? state.cards : -state.cards;
    work_ += std::ssize(graph_.incident[orbit]);
    return graph_.incident[orbit];
  }

  void add_to_penalties(int edge, int weight, int except) {
    for (const int orbit : graph_.edges[edge]) {
      if (orbit < 0) break;
      if (orbit != except) orbits_[orbit].penalty += weight;
    }
  }

  // Whether `one` has a smaller penalty for each card, or with `sign` -1 a greater. Ties go to the
  // longest unmoved.
  bool is_preferred(int one, int other, int sign) const {
    if (other < 0) return true;
    const OrbitState& left = orbits_[one];
    const OrbitState& right = orbits_[other];
    if (is_tabu(left) != is_tabu(right)) return is_tabu(right);
    const std::int64_t lead = sign * ((right.penalty * left.cards) - (left.penalty * right.cards));
    return lead != 0 ? lead > 0 : left.moved < right.moved;
  }

  // Moving it again would only undo a recent move.
  bool is_tabu(const OrbitState& orbit) const { return orbit.moved > moves_ - tenure_; }

  int cheapest_absent() {
    tenure_ = 1 + random_.below(4);
    int cheapest = -1;
    for (int orbit = 0; orbit < std::ssize(orbits_); ++orbit) {
      if (!orbits_[orbit].taken && is_preferred(orbit, cheapest, 1)) cheapest = orbit;
    }
    work_ += std::ssize(orbits_);
    return cheapest;
  }

  int costliest_member(int edge) const {
    int costliest = -1;
    for (const int orbit : graph_.edges[edge]) {
      if (orbit >= 0 && is_preferred(orbit, costliest, -1)) costliest = orbit;
    }
    return costliest;
  }

  CardNumbers cards_taken() const {
    CardNumbers cards;
    for (std::size_t orbit = 0; orbit < orbits_.size(); ++orbit) {
      if (orbits_[orbit].taken) std::ranges::copy(graph_.orbits[orbit], std::back_inserter(cards));
    }
    std::ranges::sort(cards);
    return cards;
  }

  const OrbitGraph& graph_;
  Random& random_;
  std::vector<OrbitState> orbits_;
  std::vector<EdgeState> edges_;
  std::vector<int> whole_;
  int cards_ = 0;
  int tenure_ = 1;
  std::int64_t moves_ = 0;
  std::int64_t work_ = 0;
};

}  // namespace

Walk walk_orbits(const OrbitGraph& graph, const CardNumbers& start, WalkLimits limits,
                 Random& random, const Stop& stop) {
  OrbitWalker walker(graph, random);
  const auto is_in_start = [&](int card) { return std::ranges::binary_search(start, card); };
  for (int orbit = 0; orbit < std::ssize(graph.orbits); ++orbit) {
    if (std::ranges::all_of(graph.orbits[orbit], is_in_start)) walker.take(orbit);
  }
  Walk walk;
  for (std::int64_t step = 0; step < limits.steps && walker.work() < limits.most_work; ++step) {
    if (!walker.step(walk.best) || std::ssize(walk.best) >= limits.enough) break;
    if (step % 256 == 0 && stop.fired()) break;
  }
  walk.work = walker.work();
  return walk;
}

}  // namespace decksat::set_game
