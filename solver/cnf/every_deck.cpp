#include "solver/cnf/every_deck.hpp"

#include "decoder/deck_checker.hpp"
#include "decoder/deck_decoder.hpp"
#include "solver/export.hpp"
#include "solver/sat/sat_solver.hpp"

namespace decksat::cnf {

void for_each_deck(const Question& question, Cell cell, const Stop& stop,
                   const std::function<void(const Witness&)>& visit) {
  const Encoding encoding = question.group.empty() ? Encoding::incidence : Encoding::orbits;
  if (encoding == Encoding::incidence) require_exportable(estimate_literals(question, cell, false));
  DeckFormula formula =
      build_formula(question, {.encoding = encoding, .parts = {{cell, Deck{}}}}, {stop});
  const DeckVariables& variables = formula.cells.front();
  const Range deciding = variables.deciding();
  SatSolver solver(formula.cnf);
  while (true) {
    const SatResult result = solver.solve(no_conflict_limit, stop);
    stop.check();
    if (result.status != SatStatus::satisfiable) return;
    const Witness witness = decode_witness(question, variables, result.model);
    if (!question.maximal.required || !addable_card(witness.deck, stop)) visit(witness);
    Lits another;
    for (auto variable = static_cast<int>(deciding.low); variable <= deciding.high; ++variable) {
      if (result.model[Lit(variable)]) another.emplace_back(-variable);
    }
    formula.cnf.add(another);
  }
}

}  // namespace decksat::cnf
