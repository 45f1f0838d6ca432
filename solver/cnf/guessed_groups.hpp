#pragma once

#include <map>

#include "instances/groups/cosets.hpp"
#include "solver/cnf/attempt.hpp"

namespace decksat::cnf {

// Looks for a deck of one cell with the formula `orbits` of one small group after another. A large
// deck is found only so, but nothing is refuted.
class GuessedGroups {
 public:
  GuessedGroups(const Question& question, Cell cell, std::uint64_t seed);

  bool applies() const { return !orders_.empty(); }
  // Spends about `ticks`. A deck is checked. May throw Stopped.
  std::optional<Found> run(const Task& task, std::int64_t ticks, const Stop& stop);

 private:
  int draw_order();
  // Takes its cost from `ticks`. False if the action needs no further try.
  bool try_action(const Task& task, const orbits::Action& action, std::int64_t& ticks,
                  const Stop& stop);

  Cell cell_;
  Random random_;
  // Orders of groups, each with the sum of the weights up to it.
  std::vector<std::pair<int, double>> orders_;
  // The budget of each action's last try.
  std::map<std::pair<const orbits::Group*, orbits::Stabilisers>, std::int64_t> tried_;
  std::optional<Found> found_;
};

}  // namespace decksat::cnf
