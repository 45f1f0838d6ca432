#pragma once

#include <algorithm>
#include <array>

#include "solver/exhaustive/position.hpp"

namespace decksat::census {

// The least type that each card of a cube can still come to have, as a number that compares as the
// descending list does. A frame's order is under 16.
class LeastTypes {
 public:
  explicit LeastTypes(const exhaustive::Position& position) {
    for (const SymbolSet card : position.cards()) append(position, card);
  }
  // Of the position that has one card more than `before` had.
  LeastTypes(const LeastTypes& before, const exhaustive::Position& position)
      : cards_(before.cards_), greatest_(before.greatest_) {
    std::copy_n(before.of_.begin(), cards_, of_.begin());
    const CardSet earlier = CardSet::first(cards_);
    for (const int symbol : position.cards().back()) {
      if (position.lacking(symbol) >= 0) continue;
      const int multiplicity = position.multiplicity(symbol);
      for (const int card : position.stars()[symbol] & earlier) {
        of_[card] += digit_of(multiplicity) - digit_of(multiplicity - 1);
        greatest_ = std::max(greatest_, of_[card]);
      }
    }
    append(position, position.cards().back());
  }

  std::uint64_t of(int card) const { return of_[card]; }
  // If so, the decks that hold the cube belong to another frame.
  bool pass_the_anchor() const { return greatest_ > of_[0]; }

 private:
  static std::uint64_t digit_of(int multiplicity) { return std::uint64_t{1} << (4 * multiplicity); }

  void append(const exhaustive::Position& position, SymbolSet card) {
    std::uint64_t type = 0;
    for (const int symbol : card)
      type += digit_of(std::max(position.multiplicity(symbol), position.frame().least[symbol]));
    greatest_ = std::max(greatest_, of_[cards_++] = type);
  }

  int cards_ = 0;
  std::uint64_t greatest_ = 0;
  std::array<std::uint64_t, CardSet::capacity> of_;
};

}  // namespace decksat::census
