#pragma once

#include <string>
#include <vector>

#include "instances/deck.hpp"
#include "support/range.hpp"

// Decks that took long to find. catalogue.jsonl has a line for each, and is built in.
namespace decksat {

// For each symbol, the cards that carry it.
using Stars = std::vector<std::vector<int>>;

struct CatalogueEntry {
  Cell cell;
  Range multiplicity;
  std::vector<CardPermutation> generators;
  // One of each orbit.
  Stars stars;
  // Who found it, or the command that did.
  std::string credit;
};

using Borrowed = std::vector<const CatalogueEntry*>;

// No two entries have the same cell.
const std::vector<CatalogueEntry>& catalogue();

// Not yet checked, like any construction's deck.
Deck deck_of(const CatalogueEntry& entry);

// Each entry once, those of `first` first.
Borrowed joined(Borrowed first, const Borrowed& second);

}  // namespace decksat
