#include "solver/sat/conquest.hpp"

#include "decoder/deck_checker.hpp"
#include "decoder/deck_decoder.hpp"
#include "support/error.hpp"

namespace decksat {

SearchResult Conquest::decide(std::int64_t conflicts, const std::optional<Path>& proof,
                              const Meter& meter, const Stop& stop) {
  constexpr int conflicts_per_refinement = 100;
  for (; conflicts > 0; conflicts -= conflicts_per_refinement) {
    const DeckFormula formula = encode_(addable_);
    const SatResult result = solve_with_proof(formula.cnf, conflicts, stop, proof, settings_);
    const std::int64_t ticks_to_load = 300 + (formula.cnf.literals() / 5);
    if (result.status == SatStatus::unsatisfiable) {
      meter(ticks_to_load);
      return {SearchResult::Kind::refuted};
    }
    stop.check();
    if (result.status == SatStatus::undecided) {
      meter(ticks_to_load + (conflicts * (60 + (formula.cnf.literals() / 2000))));
      return {};
    }
    const DeckVariables& variables = formula.cells.front();
    if (question_->maximal.required) {
      if (auto card = addable_card(read_incidence(variables, result.model), stop)) {
        addable_.push_back(std::move(*card));
        meter(ticks_to_load);
        continue;
      }
    }
    Witness witness = decode_witness(*question_, variables, result.model);
    if (const auto fault = unmet_condition(witness, *question_, stop))
      throw InternalError("a model is wrong: " + *fault);
    return {SearchResult::Kind::found,
            Found{std::move(witness), "The complete search found this deck, by SAT.",
                  FoundBy::cadical}};
  }
  return {};
}

}  // namespace decksat
