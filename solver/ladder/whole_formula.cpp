#include "solver/ladder/whole_formula.hpp"

#include "decoder/format1/stored_cases.hpp"
#include "solver/format1/split_writer.hpp"

namespace decksat {

WholeFormula::WholeFormula(const SearchTask& task, Cell cell)
    : task_(task),
      cell_(cell),
      fits_(estimate_literals(task.question, cell, false) <= most_search_literals),
      conquest_(
          task.question,
          [&task, cell](const AddableCards& addable) {
            return encode_cells(task.question, {cell}, true, addable);
          },
          task.seed) {}

SearchResult WholeFormula::try_again(const Meter& meter, const Stop& stop) {
  conflicts_ *= 2;
  if (!task_.cases) return conquest_.decide(conflicts_, std::nullopt, meter, stop);
  const StoredCases stored{task_.question, *task_.cases};
  const Stem stem = whole_cell_stem(cell_);
  SearchResult result = conquest_.decide(conflicts_, stored.proof_path(stem, 0), meter, stop);
  if (result.kind == SearchResult::Kind::refuted) {
    SplitWriter writer(stored.split_path(stem));
    writer.proof(conquest_.addable());
    writer.commit();
  }
  return result;
}

}  // namespace decksat
