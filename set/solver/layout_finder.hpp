#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "set/solver/local_search.hpp"
#include "solver/effort.hpp"

namespace decksat::set_game {

// Each card of `first` joined with each card of `second`. If neither has a set, this has none.
CardNumbers product_layout(const CardNumbers& first, const CardNumbers& second, Game second_game);

// Looks for large layouts with no set: many short walks, each under a random group or under a
// subgroup of one that did well.
class LayoutFinder {
 public:
  explicit LayoutFinder(Game game) : game_(game) {}

  const CardNumbers& best() const { return best_; }
  // Keeps a layout with no set from elsewhere, if it is the largest yet.
  void offer(CardNumbers layout);
  // Goes on for about `work` (see Walk), until it has `enough` cards, or until the stop fires.
  void search(std::int64_t work, int enough, const Effort& effort);

 private:
  struct Trial {
    Group group;
    Walk walk;
  };

  Trial run_trial(Random& random, int enough, const Stop& stop) const;
  void remember(Trial trial);

  Game game_;
  std::optional<SetIndex> index_;
  CardNumbers best_;
  // The best trials, largest layout first.
  std::vector<Trial> elite_;
  std::uint64_t trials_ = 0;
};

}  // namespace decksat::set_game
