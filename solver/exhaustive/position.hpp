#pragma once

#include <array>
#include <span>

#include "instances/small_sets.hpp"
#include "solver/exhaustive/frame.hpp"

namespace decksat::exhaustive {

// The cards chosen so far; the first is the anchor.
using Cube = std::vector<SymbolSet>;

Deck deck_of(const Cube& cube);

// A cube, with what the search needs to know of each symbol.
class Position {
 public:
  Position(const Frame& frame, const Cube& cube);
  void push(SymbolSet card);
  void pop();

  const Frame& frame() const { return *frame_; }
  const Cube& cards() const { return cards_; }
  std::span<const CardSet> stars() const { return std::span(stars_).first(frame_->cell.symbols); }
  int multiplicity(int symbol) const { return multiplicities_[symbol]; }
  int lacking(int symbol) const { return frame_->least[symbol] - multiplicities_[symbol]; }
  // The symbols that are on no card.
  SymbolSet unused() const { return unused_; }
  // The symbols that a further card with this one may have besides.
  SymbolSet company(int symbol) const { return open_ - aligned_[symbol]; }

  // Whether some card offers a symbol too little company for the cards that it lacks.
  bool is_stuck() const;

 private:
  const Frame* frame_;
  Cube cards_;
  SymbolSet open_;
  SymbolSet unused_;
  std::array<CardSet, SymbolSet::capacity> stars_;
  // Each holds the symbol itself too.
  std::array<SymbolSet, SymbolSet::capacity> aligned_;
  std::array<int, SymbolSet::capacity> multiplicities_{};
};

}  // namespace decksat::exhaustive
