// Records 0, 4 and 6, held against a search that knows no symmetry and no bound.
#include "decoder/format2/finish.hpp"

#include <algorithm>
#include <catch2/catch_test_macros.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>

#include "support/error.hpp"
#include "support/random.hpp"
#include "support/stop.hpp"

namespace decksat::format2::finish_test {
namespace {

using Outcome = Finisher::Outcome;

// The possible cards that have `card` and otherwise symbols from `next` on.
void list_possible(const Cube& cube, SymbolSet card, int next, Cards& found) {
  const Cell cell = cube.within().cell;
  if (std::ranges::any_of(cube.cards(), [&](SymbolSet old) { return (old & card).size() > 1; }))
    return;
  if (card.size() == cell.order) {
    if (cube.is_possible(card)) found.push_back(card);
    return;
  }
  for (int symbol = next; symbol < cell.symbols; ++symbol)
    list_possible(cube, card | SymbolSet::only(symbol), symbol + 1, found);
}

Cards possible_cards(const Cube& cube) {
  Cards cards;
  list_possible(cube, {}, 0, cards);
  return cards;
}

bool can_supply(const Cube& cube, Cards cards, SymbolSet wanted) {
  std::erase_if(cards, [&](SymbolSet card) { return !cube.is_possible(card); });
  for (const int symbol : wanted) {
    if (cube.lacking(symbol) <= 0) continue;
    while (true) {
      const auto card =
          std::ranges::find_if(cards, [&](SymbolSet each) { return each.has(symbol); });
      if (card == cards.end()) return false;
      Cube child = cube;
      child.add(*card);
      cards.erase(card);
      if (can_supply(child, cards, wanted)) return true;
    }
  }
  return true;
}

Outcome outcome_of(const Case& within, const Cards& cube, const FinishGoal& goal) {
  return Finisher(within).search(cube, goal, INT64_MAX, [](std::int64_t) {});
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

TEST_CASE("the checker's search refutes a cube exactly if brute force does") {
  Random random(1);
  std::array<int, 2> outcomes{};
  for (int trial = 0; trial < 400; ++trial) {
    const int order = 4 + random.below(2);
    const int first = order - random.below(2);
    const int second = first - random.below(2);
    const int used = 1 + (first * (order - 1)) + ((second - 1) * (order - first));
    Case within{{order, first + second - 1, used + random.below(3)},
                {{first, first}, {second, second}}};
    for (int symbol = 2; symbol < order; ++symbol) {
      const int multiplicity = 2 + random.below(second - 1);
      within.bounds.push_back({multiplicity, multiplicity});
      within.cell.cards += multiplicity - 1;
    }
    while (std::ssize(within.bounds) < within.cell.symbols)
      within.bounds.push_back({random.below(12) == 0 ? 3 : 2, random.below(8) == 0 ? 3 : order});
    // Any possible cards may follow, so some pass over a twin.
    Cube cube(within, {SymbolSet::first(order)});
    for (const SymbolSet card : two_stars(order, first, second)) {
      if (cube.is_possible(card)) cube.add(card);
    }
    for (int more = random.below(3); more > 0 && !possible_cards(cube).empty(); --more)
      cube.add(random.pick(possible_cards(cube)));
    SymbolSet wanted = SymbolSet::first(within.cell.symbols);
    if (random.below(2) == 0) {
      const int cards = random.below(2);
      for (const int symbol : wanted) {
        if (cube.star(symbol).size() != cards) wanted -= SymbolSet::only(symbol);
      }
    }
    CAPTURE(trial);
    const bool can = can_supply(cube, possible_cards(cube), wanted);
    REQUIRE(outcome_of(within, cube.cards(), {wanted}) ==
            (can ? Outcome::satisfied : Outcome::refuted));
    ++outcomes[can ? 1 : 0];
  }
  CAPTURE(outcomes);
  CHECK(std::ranges::min(outcomes) > 80);
}

TEST_CASE("a guide loses no deck, in its slices together, and must be true") {
  using Catch::Matchers::ContainsSubstring;
  // The plane of order 3 has two ways to go on from two stars, which swapping two columns
  // exchanges.
  const Case plane{{4, 13, 13}, std::vector<Bounds>(13, {4, 4})};
  const Cards cube = two_stars(4, 4, 4);
  const auto card = [](std::initializer_list<int> symbols) {
    SymbolSet set;
    for (const int symbol : symbols) set |= SymbolSet::only(symbol);
    return set;
  };
  const std::vector<int> swap_columns{0, 1, 2, 3, 5, 4, 6, 8, 7, 9, 11, 10, 12};
  const auto outcome = [&](Guide guide, int slice = 0, int slices = 1) {
    return outcome_of(
        plane, cube,
        {SymbolSet::first(13), std::make_shared<Guide>(std::move(guide)), slice, slices});
  };
  const Guide guide{.symmetries = {swap_columns}, .tries = {{card({2, 4, 8, 12})}}};
  CHECK(outcome(guide) == Outcome::satisfied);
  CHECK(outcome(guide, 0, 2) == Outcome::satisfied);
  CHECK(outcome(guide, 1, 2) == Outcome::refuted);

  Guide wrong = guide;
  for (const auto& [one, other] : {std::pair{4, 8}, {1, 2}, {2, 3}}) {
    wrong.symmetries = {swap_columns};
    std::swap(wrong.symmetries[0][one], wrong.symmetries[0][other]);
    CHECK_THROWS_WITH(outcome(wrong), ContainsSubstring("symmetry is false"));
  }
  wrong.symmetries = {std::vector<int>(13)};
  CHECK_THROWS_WITH(outcome(wrong), ContainsSubstring("symmetry is false"));
  for (const SymbolSet tried : {card({3, 4, 8, 12}), card({2, 4, 5, 12}), card({2, 5, 7, 12})}) {
    wrong = guide;
    wrong.tries.push_back({tried});
    CHECK_THROWS_WITH(outcome(wrong, 2, 3), ContainsSubstring("not open"));
  }
}

TEST_CASE("a table that takes for ever to list can be stopped") {
  // No card has the card sum, and no two symbols are twins.
  Case within{{15, 100, 128}, std::vector<Bounds>(15, {2, 2})};
  while (within.bounds.size() < 128)
    within.bounds.push_back({2, within.bounds.size() % 2 == 0 ? 2 : 3});
  CHECK_THROWS_AS(Finisher(within).search({SymbolSet::first(15)}, {SymbolSet::first(128)},
                                          INT64_MAX, [](std::int64_t) { throw Stopped(); }),
                  Stopped);
}

TEST_CASE("the checker remembers only the very searches that it has made") {
  const Case empty{{3, 7, 7}, {{3, 3}, {3, 3}, {3, 3}, {2, 2}, {2, 2}, {2, 2}, {2, 2}}};
  const Case fano{{3, 7, 7}, std::vector<Bounds>(7, {3, 3})};
  const Cards cube{SymbolSet::first(3)};
  const FinishGoal slice{SymbolSet::first(7), std::make_shared<Guide>(), 1, 2};
  Finisher finisher(empty);
  CHECK_FALSE(finisher.has_refuted(empty, cube, slice));
  REQUIRE(finisher.search_and_remember(cube, slice, INT64_MAX, [](std::int64_t) {}) ==
          Outcome::refuted);
  CHECK(finisher.has_refuted(empty, cube, slice));
  CHECK_FALSE(finisher.has_refuted(fano, cube, slice));
  CHECK_FALSE(finisher.has_refuted(empty, cube, {slice.wanted}));
  CHECK_FALSE(finisher.has_refuted(empty, cube, {slice.wanted, slice.guide, 0, 2}));
}

}  // namespace decksat::format2::finish_test
