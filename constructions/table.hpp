#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "constructions/blueprint.hpp"

// The one table of constructions, which both `construct` and `solve` read.
namespace decksat {

struct Construction {
  std::string name;
  // One letter each; N is the order.
  std::vector<std::string> parameters;
  // A noun phrase.
  std::string summary;
  // The numbers that it accepts, in words.
  std::string domain;
  // All its decks of one order, from 2 to greatest_order.
  Blueprints (*blueprints)(int order);
  // Requires the numbers of one of its blueprints.
  Deck (*build)(const std::vector<int>& numbers);
};

const std::vector<Construction>& constructions();

// A blueprint with its construction.
struct Design {
  const Construction* construction = nullptr;
  Blueprint blueprint;

  Deck build() const { return construction->build(blueprint.numbers); }
};

// All that the table has of one order, from 2 to greatest_order. Kept once it is worked out, as
// larger decks take their ingredients from here. Any thread may call it.
const std::vector<Design>& designs_of(int order);

// Throws Error, naming the nearest, if there is none.
const Construction& construction_named(std::string_view name);

// Throws Error, saying what the construction accepts, if it has no deck with these numbers.
Blueprint blueprint_for(const Construction& construction, const std::vector<std::int64_t>& numbers);

}  // namespace decksat
