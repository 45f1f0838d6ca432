#pragma once

#include "solver/refuting/cover.hpp"

// The cases of a cell that go into formulas. They come from the same cover as those of the search.
namespace decksat::cnf {

struct CellCases {
  // By anchor.
  std::vector<std::vector<AnchorCase>> anchors;
  // What a cell proof holds under "profiles".
  json::object counts;

  std::vector<AnchorCase> all() const;
};

enum class CaseStyle {
  // A case for each profile, which CaDiCaL refutes several times as fast as one for them all.
  labelled,
  // One case for an anchor that has many profiles, which keeps an export small.
  compact
};

// Nothing if the cell has too many symbols, profiles or types of cards.
std::optional<CellCases> cases_of(const Question& question, const counting::OpenCell& open,
                                  CaseStyle style, const Meter& meter, const Stop& stop);

// The cases for an export, which are compact unless a condition needs every multiplicity. Throws
// TooLarge where cases_of gives nothing.
CellCases cases_to_export(const Question& question, const counting::OpenCell& open,
                          bool is_maximality_quantified, const Stop& stop);

}  // namespace decksat::cnf
