#include "solver/search/search_case.hpp"

#include <algorithm>

namespace decksat::search {
namespace {

// 128 symbols allow no order above 15.
void add_symbols(SearchCase& within, int count, int least, int most) {
  std::fill_n(within.kinds.begin() + std::ssize(within.least), count, (16 * least) + most);
  within.least.insert(within.least.end(), count, least);
  within.most.insert(within.most.end(), count, most);
}

SearchCase with_anchor(Cell cell, const CardType& anchor) {
  SearchCase within{cell};
  for (const int multiplicity : anchor) add_symbols(within, 1, multiplicity, multiplicity);
  return within;
}

}  // namespace

SearchCase SearchCase::bounded(Cell cell, const std::vector<Range>& bounds) {
  SearchCase within{cell};
  for (const Range each : bounds)
    add_symbols(within, 1, static_cast<int>(each.low), static_cast<int>(each.high));
  return within;
}

std::vector<Range> SearchCase::bounds() const {
  std::vector<Range> ranges;
  for (int symbol = 0; symbol < cell.symbols; ++symbol)
    ranges.push_back({least[symbol], most[symbol]});
  return ranges;
}

AnchorCases::AnchorCases(Cell cell, const CardType& anchor, const std::vector<Profile>& profiles)
    : anchored(with_anchor(cell, anchor)) {
  int least = cell.order;
  int most = 2;
  for (Profile others : profiles) {
    SearchCase& within = labelled.emplace_back(anchored);
    for (const int multiplicity : anchor) --others[multiplicity];
    for (auto entry = others.rbegin(); entry != others.rend(); ++entry)
      add_symbols(within, entry->second, entry->first, entry->first);
    least = std::min(least, within.least.back());
    most = std::max(most, within.most[cell.order]);
  }
  add_symbols(anchored, cell.symbols - cell.order, least, most);
}

}  // namespace decksat::search
