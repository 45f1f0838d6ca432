#pragma once

#include <cmath>

#include "support/random.hpp"

namespace decksat::search {

// Makes a search go through a sample of its tree, whose weighted costs estimate the whole. This is
// Knuth's estimate, with a population for each depth as in Chen's.
struct Sampling {
  Random& random;
  // About how many nodes of a depth pass before the roulette starts.
  double width = 4;
  // Whether the sample is less than the whole.
  bool has_thinned = false;
};

// Thins out the nodes that a search meets at one depth, by Russian roulette. The first few all
// pass, so a narrow tree is searched whole. Of N more, some multiple of log N pass, with greater
// weights.
class Roulette {
 public:
  // It lets `widths` times the sampling's width pass.
  explicit Roulette(double widths) : widths_(widths) {}

  // The weight of a node that passes, and 0 for one that does not. The more automorphisms it has,
  // the less descends from it, and the smaller is its chance.
  double draw(double weight, std::int64_t automorphisms, Sampling& sampling) {
    const double mass = weight / order_to_three_quarters(automorphisms);
    total_ += mass;
    const double chance = widths_ * sampling.width * mass / total_;
    if (chance >= 1) return weight;
    sampling.has_thinned = true;
    if (due_ < 0) due_ = sampling.random.fraction();
    due_ += chance;
    if (due_ < 1) return 0;
    due_ -= 1;
    return weight / chance;
  }

 private:
  // By square roots, which are rounded alike on every machine.
  static double order_to_three_quarters(std::int64_t order) {
    const double root = std::sqrt(static_cast<double>(order));
    return root * std::sqrt(root);
  }

  double widths_;
  double total_ = 0;
  // The chances add up here, and a node passes each time that they reach 1.
  double due_ = -1;
};

}  // namespace decksat::search
