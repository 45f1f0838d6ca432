#pragma once

#include <vector>

#include "constructions/catalogue.hpp"
#include "instances/deck.hpp"
#include "support/range.hpp"

namespace decksat {

// One deck of a construction, and what is known of it before it is built.
struct Blueprint {
  // The construction's numbers, in the order of its `parameters`.
  std::vector<int> numbers;
  Cell cell;
  // Each multiplicity lies in this range.
  Range multiplicity;
  // Dropping single cards is worth trying down to this many, with no symbol lost.
  int fewest_cards = 0;
  // Whether that is sure to work.
  bool thins_surely = true;
  // The size of the star of symbol 0, if dropping that star leaves a deck; else 0.
  int spare_star = 0;
  // The decks of the catalogue that go into it.
  Borrowed borrowed;
};

using Blueprints = std::vector<Blueprint>;

inline Blueprint symmetric_blueprint(std::vector<int> numbers, int order, int multiplicity,
                                     Borrowed borrowed = {}) {
  const int cards = (order * (multiplicity - 1)) + 1;
  // Whichever multiplicity - 2 cards are dropped, each symbol stays on two.
  return {.numbers = std::move(numbers),
          .cell = {order, cards, cards * order / multiplicity},
          .multiplicity = Range::only(multiplicity),
          .fewest_cards = cards - (multiplicity - 2),
          .spare_star = multiplicity > 2 ? multiplicity : 0,
          .borrowed = std::move(borrowed)};
}

}  // namespace decksat
