#pragma once

#include "solver/census/completions.hpp"
#include "solver/census/flags.hpp"
#include "solver/census/part.hpp"
#include "solver/exhaustive/endgame.hpp"

// Canonical augmentation (McKay), a whole star of the anchor at a time. docs/search.md explains it.
namespace decksat::census {

using exhaustive::Cube;
using exhaustive::Frame;

// A cube has too many next cards.
struct TooWide {};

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
  bool finish_from_list(exhaustive::Position& position, const StarSink& visit);
  // In the tail it goes on to whole decks.
  void fill_star(const std::vector<Cube>& cubes, const StarSink& visit);
  bool is_dead(const exhaustive::Position& position, std::int64_t most_ticks);
  // That the card can still come to have.
  std::uint64_t least_type(const exhaustive::Position& position, SymbolSet card) const;
  bool has_greater_type(const exhaustive::Position& position) const;
  void judge_deck(const exhaustive::Position& deck, Keys& met, const DeckSink& visit,
                  Balance& balance) const;

  const Frame& frame_;
  Meter meter_;
  // The frame's, but the anchor's symbols differ from all others.
  std::vector<int> kinds_;
  std::uint64_t anchor_type_ = 0;
  // The first symbol of the tail, and the number of cards before it.
  int tail_ = 0;
  int seed_cards_ = 0;
  // In these the tail's symbols differ too.
  std::vector<int> tail_kinds_;
  exhaustive::Endgame endgame_;
  Completions completions_;
  // By number of cards. After failures the endgame sits some cubes out.
  struct Luck {
    int failures = 0;
    int sitting_out = 0;
  };
  std::vector<Luck> luck_;
};

}  // namespace decksat::census
