#include "solver/schedule/stages/whole_formula.hpp"

#include <algorithm>

#include "support/text.hpp"

namespace decksat::schedule {

bool WholeFormulaStage::reaches(Cell cell) const {
  return cnf::matrix_fits(schedule_.question, cell);
}

void WholeFormulaStage::add_batch(const Batch& batch) {
  for (PendingCell* const pending : batch) {
    if (!reaches(pending->cell())) continue;
    formulas_.emplace(
        pending->cell(),
        Formula{pending, cnf::Attempt(Encoding::incidence, {pending->cell(), Deck{}}, 1, true)});
  }
}

bool WholeFormulaStage::may_settle(const PendingCell& pending) const {
  const auto found = formulas_.find(pending.cell());
  return found != formulas_.end() && found->second.attempt.is_open();
}

std::string WholeFormulaStage::limit_at(const PendingCell& /*pending*/) const {
  return "its formula is past the limit of " + counted(cnf::most_search_literals, "literal");
}

bool WholeFormulaStage::is_wanted(const Formula& formula) const {
  return formula.attempt.is_open() &&
         (formula.pending->is_past_complete_search || !schedule_.question.given.empty());
}

// The other stages let go of the cell first, so that no thread of theirs adds to its proof.
void WholeFormulaStage::conclude(const Formula& formula) {
  // Closing the cell destroys its formula.
  const Recipe recipe = formula.attempt.recipe();
  const int number = formula.attempt.number();
  formula.pending->state = PendingCell::State::refuted;
  schedule_.close_cells();
  schedule_.proofs.add_formula(recipe, number);
  ++schedule_.proofs.log.proofs;
}

std::optional<Found> WholeFormulaStage::take_turn(std::int64_t ticks) {
  std::vector<Cell> wanted;
  for (const auto& [cell, formula] : formulas_) {
    if (is_wanted(formula)) wanted.push_back(cell);
  }
  if (!wanted.empty()) credit_ += schedule_.ticks_beside_search(ticks);
  const cnf::Task task{schedule_.question, schedule_.proofs, schedule_.seed()};
  for (std::size_t tried = 0; credit_ > 0 && tried < wanted.size(); ++tried) {
    schedule_.check_limits();
    const auto next = formulas_.find(wanted[tries_++ % std::ssize(wanted)]);
    if (next == formulas_.end()) continue;
    Formula& formula = next->second;
    std::int64_t left = formula.ticks_of_a_try;
    if (auto found = formula.attempt.run(task, left, schedule_.effort.stop)) return found;
    const std::int64_t spent = formula.ticks_of_a_try - left;
    formula.ticks_of_a_try = std::min(2 * formula.ticks_of_a_try, cnf::longest_try);
    credit_ -= spent;
    if (formula.attempt.state() == cnf::Attempt::State::refuted) conclude(formula);
    schedule_.spend(spent);
  }
  return std::nullopt;
}

}  // namespace decksat::schedule
