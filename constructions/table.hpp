#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "instances/deck.hpp"
#include "support/range.hpp"

// The one table of constructions, which both `construct` and the ladder read.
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
  // The size of the star of symbol 0, if dropping that star leaves a deck; else 0.
  int spare_star = 0;
};

struct Construction {
  std::string name;
  // One letter each; N is the order.
  std::vector<std::string> parameters;
  // A noun phrase.
  std::string summary;
  // The numbers that it accepts, in words.
  std::string domain;
  // All its decks of one order, from 2 to greatest_order.
  std::vector<Blueprint> (*blueprints)(int order);
  // Requires the numbers of one of its blueprints.
  Deck (*build)(const std::vector<int>& numbers);
};

const std::vector<Construction>& constructions();

// Throws Error, naming the nearest, if there is none.
const Construction& construction_named(std::string_view name);

// Throws Error, saying what the construction accepts, if it has no deck with these numbers.
Blueprint blueprint_for(const Construction& construction, const std::vector<std::int64_t>& numbers);

}  // namespace decksat
