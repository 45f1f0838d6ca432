#pragma once

#include "encoder/deck/formula.hpp"
#include "support/json.hpp"
#include "support/stop.hpp"

// Part 6 of docs/format-2.md: what rules out a whole deck or a whole cell. The refutation of a
// plain question needs neither.
namespace decksat::format2 {

// Throws Rejected unless the cards break an axiom, or a condition that needs no mapping.
void require_miss(Question question, const Deck& deck, const Stop& stop);

DeckFormula formula_of_cell(const Question& question, Cell cell, const json::object& proof);

}  // namespace decksat::format2
