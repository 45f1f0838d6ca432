#pragma once

#include "encoder/deck/recipe.hpp"
#include "solver/counting/survey.hpp"

// Counting chooses the cases of the encoding `anchored`.
namespace decksat::cnf {

// Two ways to refute the decks that have a card of one type. Either is enough.
struct AnchorChoice {
  // One case for all its profiles. It may hold decks of other profiles too.
  AnchorCase joint;
  // One for each.
  std::vector<AnchorCase> labelled;
};

struct CellCases {
  std::vector<AnchorChoice> anchors;
  // What a cell proof holds under "profiles".
  json::object counts;
};

// Nothing if the cell has too many symbols, profiles or types of cards.
std::optional<CellCases> cases_of(const Question& question, const counting::OpenCell& open,
                                  const Meter& meter, const Stop& stop);

// Requires a way for each anchor, in their order.
json::object cell_proof(Cell cell, const std::vector<AnchorCase>& chosen,
                        const json::object& counts);

}  // namespace decksat::cnf
