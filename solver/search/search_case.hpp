#pragma once

#include <array>
#include <vector>

#include "instances/deck.hpp"
#include "instances/small_sets.hpp"
#include "support/range.hpp"

namespace decksat::search {

// The multiplicities on one card, from the greatest down.
using CardType = std::vector<int>;

// A type is the sum of these over its multiplicities, and then compares as its descending list
// does.
constexpr std::uint64_t type_digit(int multiplicity) {
  return std::uint64_t{1} << (4 * multiplicity);
}

// By symbol. An isomorphism may exchange only symbols of one kind.
using Kinds = std::array<std::uint16_t, SymbolSet::capacity>;

// The decks of one case: some card, the anchor, has a given type, and the other symbols keep to
// bounds on their multiplicities. Symbols 0 to n - 1 are those of the anchor.
struct SearchCase {
  // By symbol, within the limits of the search.
  static SearchCase bounded(Cell cell, const std::vector<Range>& bounds);

  std::vector<Range> bounds() const;

  Cell cell;
  // By symbol.
  std::vector<int> least;
  std::vector<int> most;
  // Equal for two symbols exactly if both bounds are. Each is below 256.
  Kinds kinds{};
};

// Two ways to hold the decks with some profiles that have a card of one type. Either is enough.
struct AnchorCases {
  // Requires a profile.
  AnchorCases(Cell cell, const CardType& anchor, const std::vector<Profile>& profiles);

  // One case, in which the other symbols share a range. It may hold decks of other profiles too.
  SearchCase anchored;
  // One for each profile, in which every symbol has its multiplicity from the start.
  std::vector<SearchCase> labelled;
};

// Calls `work` with a value of the narrowest word that holds a set of the cell's symbols.
template <typename Work>
auto with_word_for(Cell cell, const Work& work) {
  return cell.symbols <= 64 ? work(std::uint64_t{}) : work(WideWord{});
}

}  // namespace decksat::search
