#pragma once

#include <boost/unordered/unordered_flat_map.hpp>

#include "decoder/format1/partial_deck.hpp"
#include "decoder/format1/prefix_tree.hpp"
#include "decoder/format1/split_format.hpp"
#include "decoder/format1/type_filter.hpp"
#include "solver/format1/split_writer.hpp"
#include "solver/meter.hpp"
#include "solver/symmetry/canonical_cards.hpp"

// Growing partial decks a card at a time, one for each isomorphism class.
namespace decksat::format1 {

struct Child {
  SymbolSet card;
  ChildFate fate = ChildFate::queued;
  // Only if queued.
  CanonicalCards canonical;
};

struct Expansion {
  Branch branch;
  std::vector<Child> children;
  // In either case there is no branch, and only the SAT solver can refute the cube.
  bool is_deck = false;
  bool too_wide = false;
};

Expansion expand(const Frame& frame, const Cube& cube, TypeFilter& filter, const Meter& meter);

// A breadth-first queue of cubes that takes in no isomorph of a child that it has had.
class Growth {
 public:
  explicit Growth(Cubes roots) : tree_(std::move(roots)), level_end_(tree_.size()) {}

  std::int64_t waiting() const { return tree_.size() - next_; }
  Cube peek(std::int64_t ahead = 0) const { return tree_.at(next_ + ahead); }

  // Both take the first cube off the queue. The branch's record goes to `writer`, if there is one.
  void skip();
  void branch(const Expansion& expansion, SplitWriter* writer);

  // Whether it is time to cut the queue into slices: best between levels, where isomorphs have met.
  bool is_wider_than(std::int64_t width) const;
  std::vector<Cubes> slices(std::int64_t count) const {
    return tree_.slices(next_, std::min(count, waiting()));
  }

 private:
  struct Original {
    std::uint32_t number;
    // Where its cards are listed in canonical order.
    std::uint32_t order;
  };

  PrefixTree tree_;
  std::int64_t next_ = 0;
  std::int64_t level_start_ = 0;
  std::int64_t level_end_;
  boost::unordered_flat_map<std::pair<std::uint64_t, std::uint64_t>, Original> originals_;
  std::vector<std::uint8_t> orders_;
};

}  // namespace decksat::format1
