// For all choices of symbols: they are not n, or some card does not have exactly one of them. The
// variables after the choice are gates, so they take their values from it.
#include "encoder/deck/quantified.hpp"

#include "encoder/cardinality.hpp"

namespace decksat {

void forbid_every_addable_card(DeckFormula& formula) {
  Cnf& cnf = formula.cnf;
  int symbols = 0;
  for (const DeckVariables& part : formula.cells) {
    if (part.incidence != 0) symbols = std::max(symbols, part.cell.symbols);
  }
  formula.universals = {cnf.variables() + 1, cnf.variables() + symbols};
  const Lits on_new_card = cnf.new_variables(symbols);
  for (const DeckVariables& part : formula.cells) {
    if (part.incidence == 0) continue;
    const Cell cell = part.cell;
    const Count size = count_true(cnf, std::span(on_new_card).first(cell.symbols), cell.order + 1);
    Lits faults{~part.chosen, ~size.at_least(cell.order), ~size.at_most(cell.order)};
    for (int card = 0; card < cell.cards; ++card) {
      Lits shared;
      for (int symbol = 0; symbol < cell.symbols; ++symbol) {
        const Lit carried(part.incidence + (card * cell.symbols) + symbol);
        shared.push_back(both(cnf, on_new_card[symbol], carried));
      }
      const Count count = count_true(cnf, shared, 2);
      faults.insert(faults.end(), {~count.at_least(1), count.at_least(2)});
    }
    cnf.add(faults);
  }
}

}  // namespace decksat
