#include "solver/ladder/complete_search.hpp"

#include "solver/format1/cell_search.hpp"

namespace decksat {

std::unique_ptr<CompleteSearch> complete_search_of(const SearchTask& task, const OpenCell& open) {
  return std::make_unique<CellSearch>(task, open);
}

}  // namespace decksat
