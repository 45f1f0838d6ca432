#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "encoder/cnf.hpp"
#include "encoder/deck/incidence.hpp"
#include "instances/question.hpp"

namespace decksat {

// Certificates and DIMACS headers name the encoding. A test pins its hash: a change needs a new
// name.
inline constexpr std::string_view deck_encoding_name = "incidence-1";

// Where a model holds a deck. Each matrix is a run of variables, row by row; 0 means none.
struct DeckVariables {
  Cell cell;
  // Whether the deck is in this cell.
  Lit chosen = always;
  int incidence = 0;
  int automorphism = 0;
  int given_cards = 0;
  int given_symbols = 0;
};

struct DeckFormula {
  Cnf cnf;
  std::vector<DeckVariables> cells;
};

// How to say that no card can be added. With a list, only those cards are forbidden: the formula
// then loses no deck, but a model may be a deck that is not maximal. Without, it is exact, and
// large.
using AddableCards = std::optional<std::vector<Card>>;

// The decks that answer the question in any of these cells. Given cards are the first rows.
DeckFormula encode_cells(const Question& question, const std::vector<Cell>& cells,
                         bool break_symmetry, const AddableCards& forbidden);

// Whether this deck of the cell has the automorphism and the given cards that the question asks
// for.
DeckFormula encode_known_deck(const Question& question, Cell cell, const Deck& deck);

// The question's conditions on being maximal and on an automorphism.
void require_properties(Cnf& cnf, const Incidence& matrix, const Question& question,
                        const AddableCards& forbidden, DeckVariables& variables);

// About how many literals a cell's formula has; worked out without building it.
double estimate_literals(const Question& question, Cell cell, bool exactly_maximal);

}  // namespace decksat
