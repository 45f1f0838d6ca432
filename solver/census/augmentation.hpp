#pragma once

#include "solver/census/lookahead.hpp"
#include "solver/census/part.hpp"

// Canonical augmentation (McKay), a whole star of the anchor at a time. docs/search.md explains it.
namespace decksat::census {

using exhaustive::Cube;
using exhaustive::Frame;

// Lists the decks of a frame in which no card has a greater type than the anchor. One thread's own.
class Augmenter {
 public:
  Augmenter(const Frame& frame, Meter meter);

  // Visits each child of a cube whose stars on the anchor are full or not begun. Children of
  // different classes of cubes are never isomorphic. Requires has_children.
  void for_each_child(const Cube& parent, const std::function<void(const Cube&)>& visit);
  bool has_children(const Cube& cube) const;
  // Visits one deck of each class that descends from the cube.
  void list(const Cube& cube, const DeckSink& visit, Balance& balance);

 private:
  using StarSink = std::function<void(const exhaustive::Position&, int symbol)>;

  void choose_tail();
  bool finish_from_list(const exhaustive::Position& position, const StarSink& visit) const;
  // In the tail it goes on to whole decks.
  void fill_star(const std::vector<Cube>& cubes, const StarSink& visit);
  void list_seed(const Cube& seed, const DeckSink& visit, Balance& balance);

  const Frame& frame_;
  Meter meter_;
  // The frame's, but the anchor's symbols differ from all others.
  std::vector<int> kinds_;
  // The first symbol of the tail, and the number of cards before it.
  int tail_ = 0;
  int seed_cards_ = 0;
  // In these the tail's symbols differ too.
  std::vector<int> tail_kinds_;
  Lookahead lookahead_;
};

}  // namespace decksat::census
