#include "solver/ladder/whole_formula.hpp"

#include "decoder/format1/stored_cases.hpp"
#include "solver/format1/split_writer.hpp"

namespace decksat {

WholeFormula::WholeFormula(const SearchTask& task, Cell cell)
    : task_(task),
      cell_(cell),
      fits_(estimate_literals(task.question, cell, false) <= most_search_literals),
      conquest_(task.question,
                [&task, cell](const AddableCards& addable) {
                  return encode_cells(task.question, {cell}, true, addable);
                },
                {.seed = task.seed, .log = &task.proofs->log}) {}

SearchResult WholeFormula::try_again(const Meter& meter, const Stop& stop) {
  conflicts_ *= 2;
  const std::optional<Path>& old_cases = task_.format_1_cases;
  const format1::StoredCases stored{task_.question, old_cases.value_or("")};
  const format1::Stem stem = format1::whole_cell_stem(cell_);
  SearchResult result = conquest_.decide(
      conflicts_, old_cases ? stored.proof_path(stem, 0) : task_.proofs->whole_proof_path(cell_),
      meter, stop);
  if (result.kind != SearchResult::Kind::refuted) return result;
  if (old_cases) {
    format1::SplitWriter writer(stored.split_path(stem));
    writer.proof(conquest_.addable());
    writer.commit();
  } else {
    task_.proofs->add_cell(cell_, {{"formula", to_json(conquest_.addable())}}, stop);
  }
  return result;
}

}  // namespace decksat
