#pragma once

#include <functional>
#include <string>

#include "solver/solve.hpp"

namespace decksat {

// One deck of an isomorphism class. It has passed the checker.
struct DeckClass {
  Deck deck;
  bool maximal = false;
  // The order of its automorphism group, in decimal.
  std::string automorphisms;
};

struct Enumeration {
  std::int64_t classes = 0;
  // Why the list may lack some class; empty if it is complete.
  std::string cut_short;
};

// Visits each class of decks that answer a bounded question, cell by cell, in an order that does
// not depend on the threads. After `limit` classes it goes on only to see whether there is another,
// and in a slow cell of order 8 or more not even that. It passes over a class whose number of
// automorphisms is outside `group_order`.
Enumeration enumerate(const Question& question, const Effort& effort, std::int64_t limit,
                      const std::function<void(const DeckClass&)>& visit, Range group_order = {});

}  // namespace decksat
