#pragma once

#include <cstdint>
#include <map>
#include <string_view>
#include <vector>

#include "instances/deck.hpp"
#include "support/stop.hpp"

// Every way in which cards fail to be a deck, for someone who wants to mend them.
namespace decksat {

enum class Flaw {
  repeated_symbol,
  too_few_symbols,
  odd_size,
  no_shared_symbol,
  several_shared_symbols,
  lonely_symbol
};
// The name of the enumerator.
std::string_view to_string(Flaw flaw);

struct Violation {
  Flaw flaw = Flaw::repeated_symbol;
  // Positions in the deck, from 0.
  std::vector<int> cards;
  // Those that are repeated, shared or lonely.
  std::vector<Symbol> symbols;
};

struct Violations {
  // The most common size of a card; the larger of two that are as common.
  int order = 0;
  // By flaw, the first few of each.
  std::vector<Violation> listed;
  // Of all violations. It holds no count of 0.
  std::map<Flaw, std::int64_t> counts;
  // Two cards or more, whose only flaw, if any, is a symbol that is on one card.
  bool playable = false;

  bool none() const { return counts.empty(); }
};

// Requires a card. Takes time in proportion to cards^2 * order / 64 at worst. May throw
// Stopped.
Violations find_violations(const Deck& deck, std::int64_t most_listed_of_each,
                           const Stop& stop = {});

}  // namespace decksat
