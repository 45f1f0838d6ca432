#pragma once

#include <map>
#include <string>

#include "instances/deck.hpp"
#include "solver/listing/double_count.hpp"

namespace decksat::census {

// One deck of an isomorphism class. It has passed the checker.
struct DeckClass {
  Deck deck;
  bool maximal = false;
  // The order of its automorphism group, in decimal.
  std::string automorphisms;
};

json::object to_json(const DeckClass& found);

struct Classes {
  std::int64_t all = 0;
  std::int64_t maximal = 0;

  void operator+=(Classes other);
  bool operator==(const Classes&) const = default;
};

// What has been found in a cell, or in a part of it.
struct CellCount {
  struct Numerically {
    bool operator()(const std::string& one, const std::string& other) const {
      return one.size() == other.size() ? one < other : one.size() < other.size();
    }
  };
  std::map<std::string, Classes, Numerically> by_group_order;
  listing::DoubleCount balance;
  // How far the search has come through its list of parts.
  std::int64_t parts = 0;
  bool complete = false;

  void add(const DeckClass& found);
  // Adds the classes and the balance.
  void add(const CellCount& other);
  Classes total() const;
};

using Counts = std::map<Cell, CellCount>;

// Without the balance and the parts.
json::object to_json(Cell cell, const CellCount& count);

}  // namespace decksat::census
