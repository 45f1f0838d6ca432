#pragma once

#include <cstdint>
#include <vector>

#include "decoder/format1/frame.hpp"

namespace decksat::format1 {

// A prefix that is still to be refuted.
struct Cube {
  Prefix cards;
  // The symbol that its last card was chosen for; -1 if none. Only a hint for the search.
  int symbol = -1;
};
using Cubes = std::vector<Cube>;

// A queue of cubes, numbered as they arrive, each stored as one card more than an earlier one.
class PrefixTree {
 public:
  explicit PrefixTree(Cubes roots) : roots_(std::move(roots)) {}

  std::int64_t size() const { return std::ssize(roots_) + std::ssize(nodes_); }
  Cube at(std::int64_t number) const;
  void add(std::int64_t parent, SymbolSet card, int symbol);

  // The cubes from `first` on, cut into `count` runs of nearly equal length.
  std::vector<Cubes> slices(std::int64_t first, std::int64_t count) const;

 private:
  struct Node {
    SymbolSet card;
    std::int64_t parent;
    int symbol;
  };
  Cubes roots_;
  std::vector<Node> nodes_;
};

}  // namespace decksat::format1
