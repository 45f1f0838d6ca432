// Record 4, held against a search that knows no symmetry and no bound.
#include "decoder/format2/shortage.hpp"

#include <algorithm>
#include <catch2/catch_test_macros.hpp>
#include <optional>

#include "support/error.hpp"
#include "support/random.hpp"

namespace decksat::format2::shortage_test {
namespace {

// Sets of n symbols, none full, that meet each card once: `card` and symbols from `next` on.
void list_candidates(const Cube& cube, SymbolSet card, int next, Cards& found) {
  const Cell cell = cube.within().cell;
  const auto meetings = [&](SymbolSet old) { return (old & card).size(); };
  if (std::ranges::any_of(cube.cards(), [&](SymbolSet old) { return meetings(old) > 1; })) return;
  if (card.size() == cell.order) {
    if (std::ranges::all_of(cube.cards(), meetings)) found.push_back(card);
    return;
  }
  for (int symbol = next; symbol < cell.symbols; ++symbol) {
    if (cube.room(symbol) > 0)
      list_candidates(cube, card | SymbolSet::only(symbol), symbol + 1, found);
  }
}

bool can_supply(Cards& cards, const Cards& candidates, SymbolSet wanted, int most_cards) {
  for (const int symbol : wanted) {
    const auto has_it = [&](SymbolSet card) { return card.has(symbol); };
    if (std::ranges::count_if(cards, has_it) >= 2) continue;
    return std::ssize(cards) < most_cards &&
           std::ranges::any_of(
               candidates,
               [&](SymbolSet card) {
                 if (!has_it(card)) return false;
                 Cards others = candidates;
                 std::erase_if(others, [&](SymbolSet other) { return (other & card).size() != 1; });
                 cards.push_back(card);
                 const bool found = can_supply(cards, others, wanted, most_cards);
                 cards.pop_back();
                 return found;
               });
  }
  return true;
}

// Nothing if the record is not allowed.
std::optional<bool> is_accepted(const Cube& cube, SymbolSet wanted) try {
  require_shortage(cube, wanted, {});
  return true;
} catch (const Rejected& fault) {
  if (std::string_view(fault.what()) == "a shortage is false") return false;
  return std::nullopt;
}

// Two stars of the first card, as the search has them, which leave many symbols alike.
Cards two_stars(int order, int first, int second) {
  Cards cards{SymbolSet::first(order)};
  int fresh = order;
  for (int row = 1; row < first; ++row, fresh += order - 1) {
    cards.push_back(SymbolSet::only(0) |
                    (SymbolSet::first(fresh + order - 1) - SymbolSet::first(fresh)));
  }
  for (int column = 0; column + 1 < second; ++column) {
    SymbolSet& card = cards.emplace_back(SymbolSet::only(1));
    for (int row = 1; row < first; ++row)
      card |= SymbolSet::only(order + ((row - 1) * (order - 1)) + column);
    while (card.size() < order) card |= SymbolSet::only(fresh++);
  }
  return cards;
}

}  // namespace

TEST_CASE("a shortage is accepted exactly if brute force finds no supply") {
  Random random(1);
  std::array<int, 2> outcomes{};
  for (int trial = 0; trial < 600; ++trial) {
    const int order = 5 + random.below(2);
    const int first = order - random.below(3);
    const int second = std::max(order - 1 - random.below(2), order + 3 - first);
    const int used = 1 + (first * (order - 1)) + ((second - 1) * (order - first));
    Case within{{order, first + second + 3 + random.below(8), used + random.below(5)}};
    for (int symbol = 0; symbol < within.cell.symbols; ++symbol)
      within.bounds.push_back({2, random.below(8) == 0 ? 2 : order});
    within.bounds[0] = {first, first};
    within.bounds[1] = {second, second};
    Cube cube(within, two_stars(order, first, second));
    Cards candidates;
    list_candidates(cube, {}, 0, candidates);
    for (int more = order - 5 + random.below(3); !candidates.empty() && more >= 0; --more) {
      cube.add(random.pick(candidates));
      candidates.clear();
      list_candidates(cube, {}, 0, candidates);
    }
    SymbolSet wanted;
    const int rarity = 1 + random.below(6);
    for (int symbol = 0; symbol < within.cell.symbols; ++symbol) {
      const int cards = cube.star(symbol).size();
      if (cards < 2 && random.below(cards == 0 ? 1 + (rarity / 4) : rarity) == 0)
        wanted |= SymbolSet::only(symbol);
    }
    const std::optional<bool> accepted = is_accepted(cube, wanted);
    if (!accepted) continue;
    CAPTURE(trial);
    Cards cards = cube.cards();
    REQUIRE(*accepted != can_supply(cards, candidates, wanted, within.cell.cards));
    ++outcomes[*accepted ? 1 : 0];
  }
  CAPTURE(outcomes);
  CHECK(std::ranges::min(outcomes) > 100);
}

}  // namespace decksat::format2::shortage_test
