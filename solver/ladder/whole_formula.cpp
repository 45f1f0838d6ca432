#include "solver/ladder/whole_formula.hpp"

namespace decksat {

WholeFormula::WholeFormula(const SearchTask& task, Cell cell, std::uint64_t seed)
    : task_(task),
      cell_(cell),
      fits_(estimate_literals(task.question, cell, false) <= most_search_literals),
      conquest_(task.question,
                [&task, cell](const AddableCards& addable) {
                  return encode_cells(task.question, {cell}, true, addable);
                },
                {.seed = seed, .log = &task.proofs->log}) {}

SearchResult WholeFormula::try_again(const Meter& meter, const Stop& stop) {
  conflicts_ *= 2;
  SearchResult result =
      conquest_.decide(conflicts_, task_.proofs->whole_proof_path(cell_), meter, stop);
  if (result.kind == SearchResult::Kind::refuted)
    task_.proofs->add_cell(cell_, {{"formula", to_json(conquest_.addable())}}, stop);
  return result;
}

}  // namespace decksat
