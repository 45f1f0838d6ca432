#pragma once

#include <unordered_set>

#include "formats/decks/deck_reader.hpp"
#include "formats/text/grid.hpp"

namespace decksat::formats {

// One way to take a file: a row for each card and a cell for each symbol.
struct Reading {
  Rows cards;
  // The names that are numbers in JSON.
  std::unordered_set<std::string> numbers;
  std::vector<std::string> remarks;
};

}  // namespace decksat::formats
