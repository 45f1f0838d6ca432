#pragma once

#include <limits>

#include "solver/exhaustive/round.hpp"
#include "support/random.hpp"

namespace decksat::exhaustive {

struct MadeTree {
  std::string bytes;
  // What its rounds cost, and so about what checking them will.
  std::int64_t ticks = 0;
  std::int64_t cubes = 0;
};

// A tree file for these cubes; nothing if some cube has too many next cards. It leaves a list to
// parts if it would outgrow memory, or if its last round would take more than `ticks_of_a_part`.
std::optional<MadeTree> make_tree(const Frame& frame, std::vector<Cube> cubes,
                                  std::int64_t ticks_of_a_part, const DeckHandlers& handlers,
                                  const Meter& meter);

struct Split {
  std::string bytes;
  // How many of its cubes are left to formulas.
  std::int64_t formulas = 0;
};

// A tree file of the frame's own cube that refutes nothing itself: it branches until there are more
// than `width` cubes, and leaves each of those, and each that has no child, to a formula.
Split split_frame(const Frame& frame, std::int64_t width, const Meter& meter);

struct SampledTree {
  double cubes = 0;
  // Infinite if some cube has too many next cards.
  double ticks = 0;
  // The tree of the frame, if the sample was all of it.
  std::optional<MadeTree> whole;
};

struct SampleSize {
  // A round ends once it has cost this much.
  double ticks_of_a_round = 0;
  // The sample ends, with an estimate that is too low, once that is past this.
  double too_costly = std::numeric_limits<double>::infinity();
};

// Knuth's estimate: go on with some random cubes of each list, and multiply. Narrow lists meet
// fewer isomorphs than the search's do, so it errs high.
SampledTree sample_tree(const Frame& frame, SampleSize size, Random& random,
                        const std::function<void(const Deck&)>& glimpse, const Meter& meter);

}  // namespace decksat::exhaustive
