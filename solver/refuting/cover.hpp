#pragma once

#include <map>

#include "encoder/deck/recipe.hpp"
#include "solver/counting/survey.hpp"
#include "solver/meter.hpp"
#include "solver/search/search_case.hpp"

namespace decksat::refuting {

// Card types such that every deck of a cell has a card of one that is listed for its profile.
struct Cover {
  // The profiles are positions in the cell's list.
  std::map<search::CardType, std::vector<int>, std::greater<>> profiles_of;
  // By profile: the count that refutes it without those types, unless it is the usual one.
  json::object counts;
};

// Nothing if the cell has too many symbols or profiles, or a profile too many card types.
std::optional<Cover> cover_cell(const Question& question, const counting::OpenCell& open,
                                const Meter& meter, const Stop& stop, int threads);

// `profiles` are as in a Cover.
search::AnchorCases cases_of(const counting::OpenCell& open, const search::CardType& anchor,
                             const std::vector<int>& profiles);

// The proof of a cell by these cases, which hold a way for each anchor, and the cover's counts.
json::object cell_proof(Cell cell, const std::vector<AnchorCase>& cases, json::object counts);

}  // namespace decksat::refuting
