#include "solver/ladder/complete_search.hpp"

#include "solver/exhaustive/cell_search.hpp"
#include "solver/format1/cell_search.hpp"

namespace decksat {

std::unique_ptr<CompleteSearch> complete_search_of(const SearchTask& task,
                                                   const counting::OpenCell& open) {
  if (task.format_1_cases) return std::make_unique<format1::CellSearch>(task, open);
  return std::make_unique<exhaustive::CellSearch>(task, open);
}

}  // namespace decksat
