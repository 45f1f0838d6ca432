#include "encoder/deck/formula.hpp"

#include <cmath>
#include <numeric>

#include "encoder/deck/constraints.hpp"

namespace decksat {
namespace {

std::vector<int> numbers_between(int from, int to) {
  std::vector<int> numbers(std::max(0, to - from));
  std::iota(numbers.begin(), numbers.end(), from);
  return numbers;
}

// Being symmetric or paired follows from the cell.
bool is_symmetric_cell(Cell cell) {
  const std::int64_t cards = cell.cards;
  return cards * cell.order * cell.order == cell.symbols * (cards + cell.order - 1);
}

bool may_hold_answer(const Question& question, Cell cell) {
  return question.admits(cell) && question.symmetric.allows(is_symmetric_cell(cell)) &&
         question.paired.allows(cell.cards == delta(cell.order)) && cell.cards > 0 &&
         cell.cards >= std::ssize(question.given) && cell.symbols >= symbol_count(question.given);
}

void pin_given(Cnf& cnf, Incidence& matrix, const Deck& given, int order) {
  for (int card = 0; card < std::ssize(given); ++card) {
    for (int symbol = 0; symbol < matrix.columns(); ++symbol) {
      const bool is_given = std::ranges::count(given[card], Symbol{symbol}) > 0;
      if (is_given || std::ssize(given[card]) >= order) matrix.fix(cnf, card, symbol, is_given);
    }
  }
}

void encode_cell(Cnf& cnf, const Question& question, bool break_symmetry,
                 const AddableCards& forbidden, DeckVariables& variables) {
  const Cell cell = variables.cell;
  Incidence matrix(cnf, cell.cards, cell.symbols);
  variables.incidence = matrix.first_variable();
  if (!may_hold_answer(question, cell)) {
    cnf.add({});
    return;
  }
  pin_given(cnf, matrix, question.given, cell.order);
  require_card_sizes(cnf, matrix, cell.order);
  Range allowed = question.multiplicity & Range{2, cell.order};
  if (is_symmetric_cell(cell))
    allowed = allowed & Range::only(std::int64_t{cell.cards} * cell.order / cell.symbols);
  require_multiplicities(cnf, matrix, allowed, question.profile);
  require_one_shared_symbol(cnf, matrix);
  if (break_symmetry) {
    sort_cards(cnf, matrix, static_cast<int>(question.given.size()),
               numbers_between(0, cell.symbols));
    sort_symbols(cnf, matrix, numbers_between(symbol_count(question.given), cell.symbols));
  }
  require_properties(cnf, matrix, question, forbidden, variables);
}

}  // namespace

void require_properties(Cnf& cnf, const Incidence& matrix, const Question& question,
                        const AddableCards& forbidden, DeckVariables& variables) {
  const Cell cell = variables.cell;
  if (question.maximal.forbidden) require_addable_card(cnf, matrix, cell.order);
  if (question.maximal.required && forbidden) forbid_addable_cards(cnf, matrix, *forbidden);
  if (question.maximal.required && !forbidden && !is_symmetric_cell(cell))
    require_maximal(cnf, matrix, cell.order);
  if (question.maximal.forbidden && is_symmetric_cell(cell)) cnf.add({});
  if (question.automorphism != 1) {
    variables.automorphism =
        require_automorphism(cnf, matrix, question.automorphism).first_variable();
  }
}

DeckFormula encode_cells(const Question& question, const std::vector<Cell>& cells,
                         bool break_symmetry, const AddableCards& forbidden) {
  DeckFormula formula;
  Lits choices;
  for (const Cell cell : cells) {
    choices.push_back(cells.size() == 1 ? always : formula.cnf.new_variable());
    formula.cells.push_back({cell, choices.back()});
  }
  formula.cnf.add(choices);
  for (DeckVariables& variables : formula.cells) {
    formula.cnf.set_guard(variables.chosen);
    encode_cell(formula.cnf, question, break_symmetry, forbidden, variables);
  }
  formula.cnf.set_guard(always);
  return formula;
}

DeckFormula encode_known_deck(const Question& question, Cell cell, const Deck& deck) {
  DeckFormula formula;
  Cnf& cnf = formula.cnf;
  Incidence matrix(cnf, cell.cards, cell.symbols);
  DeckVariables& variables = formula.cells.emplace_back(cell, always, matrix.first_variable());
  pin_given(cnf, matrix, deck, cell.order);
  require_properties(cnf, matrix, {.automorphism = question.automorphism}, Deck{}, variables);
  if (!question.given.empty()) {
    const Embedding embedding = require_embedding(cnf, matrix, question.given);
    variables.given_cards = embedding.cards.first_variable();
    variables.given_symbols = embedding.symbols.first_variable();
  }
  return formula;
}

double estimate_literals(const Question& question, Cell cell, bool exactly_maximal) {
  const double n = cell.order;
  const double c = cell.cards;
  const double l = cell.symbols;
  const auto full =
      static_cast<double>(std::ranges::count(question.given, cell.order, &Card::size));
  const double open = std::max(0.0, c - full);
  double literals =
      (open * open / 2 * l * 15) + (open * l * ((12 * n) + 30)) + (full * open * n * n) + (c * l);
  if (question.automorphism != 1) {
    literals += (6 * c * l * (c + l)) +
                (6 * c * c * c * std::log2(static_cast<double>(question.automorphism)));
  }
  if (exactly_maximal && question.maximal.required && !is_symmetric_cell(cell)) {
    double choices = 1;
    for (int i = 0; i < cell.order; ++i) choices *= std::max(0.0, l - i) / (i + 1);
    literals += choices * ((2 * c * n) + c + (n * n / 2));
  }
  return literals;
}

}  // namespace decksat
