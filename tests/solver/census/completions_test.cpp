#include "solver/census/completions.hpp"

#include <algorithm>
#include <catch2/catch_test_macros.hpp>
#include <set>

#include "solver/exhaustive/branch.hpp"

namespace decksat::census {
namespace {

using exhaustive::Cube;
using exhaustive::Frame;
using exhaustive::Position;

// A deck with numbered cards and nameless symbols.
using NamelessDeck = std::multiset<std::pair<int, CardSet>>;

std::vector<int> type_on(const Position& deck, SymbolSet card) {
  std::vector<int> type;
  for (const int symbol : card) type.push_back(deck.multiplicity(symbol));
  std::ranges::sort(type, std::greater());
  return type;
}

bool belongs_to_its_frame(const Position& deck) {
  for (int symbol = 0; symbol < deck.frame().cell.symbols; ++symbol) {
    if (deck.lacking(symbol) > 0 || deck.multiplicity(symbol) > deck.frame().most[symbol])
      return false;
  }
  return std::ranges::all_of(deck.cards(), [&](SymbolSet card) {
    return type_on(deck, card) <= type_on(deck, deck.cards().front());
  });
}

std::vector<SymbolSet> meeting_once(std::vector<SymbolSet> cards, SymbolSet card) {
  std::erase_if(cards, [&](SymbolSet other) { return (card & other).size() != 1; });
  return cards;
}

void try_every_order(Position& position, const std::vector<SymbolSet>& cards,
                     std::set<NamelessDeck>& decks) {
  const Frame& frame = position.frame();
  if (std::ssize(position.cards()) < frame.cell.cards) {
    for (const SymbolSet card : cards) {
      position.push(card);
      try_every_order(position, meeting_once(cards, card), decks);
      position.pop();
    }
  } else if (belongs_to_its_frame(position)) {
    NamelessDeck deck;
    for (int symbol = 0; symbol < frame.cell.symbols; ++symbol)
      deck.emplace(frame.kinds[symbol], position.stars()[symbol]);
    decks.insert(deck);
  }
}

std::int64_t completions_by_brute_force(Position position) {
  const Cell cell = position.frame().cell;
  std::vector<SymbolSet> cards{{}};
  for (int symbol = 0; symbol < cell.symbols; ++symbol) {
    for (const SymbolSet begun : std::vector(cards)) {
      if (begun.size() < cell.order) cards.push_back(begun | SymbolSet::only(symbol));
    }
  }
  std::erase_if(cards, [&](SymbolSet card) { return card.size() < cell.order; });
  for (const SymbolSet card : position.cards()) cards = meeting_once(cards, card);
  std::set<NamelessDeck> decks;
  try_every_order(position, cards, decks);
  return std::ssize(decks);
}

std::vector<Cube> cubes_that_lack(const Frame& frame, int lacking) {
  std::vector<Cube> cubes{{SymbolSet::first(frame.cell.order)}};
  for (int cards = 1; cards + lacking < frame.cell.cards; ++cards) {
    for (const Cube& cube : std::exchange(cubes, {})) {
      const auto branch = choose_branch(Position(frame, cube), ignore_work).value();
      for (const SymbolSet card : branch.cards) cubes.emplace_back(cube).push_back(card);
    }
  }
  return cubes;
}

TEST_CASE("the completions of a cube, by their weights, are as many as brute force finds") {
  const std::vector<std::pair<Frame, int>> cases{
      {Frame::anchored({2, 3, 3}, {2, 2}, {2, 2}), 2},
      {Frame::anchored({3, 4, 6}, {2, 2, 2}, {2, 2}), 3},
      {Frame::anchored({3, 6, 7}, {3, 3, 2}, {2, 3}), 5},
      {Frame::anchored({3, 7, 7}, {3, 3, 3}, {3, 3}), 5},
      {Frame::anchored({4, 5, 10}, {2, 2, 2, 2}, {2, 2}), 3},
      {Frame::anchored({4, 6, 11}, {3, 2, 2, 2}, {2, 3}), 4},
      {Frame::anchored({4, 8, 12}, {3, 3, 3, 2}, {2, 3}), 4},
      {Frame::anchored({4, 9, 13}, {4, 4, 2, 2}, {2, 4}), 4},
      {Frame::labelled({4, 8, 12}, {3, 3, 3, 2}, {{2, 4}, {3, 8}}), 4},
      {Frame::anchored({5, 9, 18}, {3, 3, 3, 2, 2}, {2, 3}), 3},
  };
  std::int64_t most_repeats = 0;
  for (const auto& [frame, lacking] : cases) {
    std::int64_t orders = 1;
    for (int cards = 2; cards <= lacking; ++cards) orders *= cards;
    std::int64_t in_the_frame = 0;
    for (const Cube& cube : cubes_that_lack(frame, lacking)) {
      const Position position(frame, cube);
      std::int64_t decks = 0;
      const auto count = [&](const Position& deck, const LeastTypes&, std::int64_t repeats) {
        CHECK(belongs_to_its_frame(deck));
        decks += orders / repeats;
        most_repeats = std::max(most_repeats, repeats);
      };
      CHECK(Completions::of(position, Completions::most_cards, ignore_work)
                .value()
                .for_each(count, ignore_work));
      CHECK(decks == completions_by_brute_force(position));
      in_the_frame += decks;
    }
    CAPTURE(to_string(frame.cell));
    CHECK(in_the_frame > 0);
  }
  CHECK(most_repeats > 2);
}

TEST_CASE("a search for completions says so when it gives up, or has too many cards") {
  const Frame frame = Frame::anchored({7, 15, 35}, exhaustive::Anchor(7, 3), {3, 3});
  const Position position(frame, cubes_that_lack(frame, 8).front());
  CHECK_FALSE(Completions::of(position, 10, ignore_work));
  const auto completions = Completions::of(position, Completions::most_cards, ignore_work).value();
  CHECK_FALSE(completions.for_each([](const Position&, const LeastTypes&, std::int64_t) {},
                                   ignore_work, 1));
}

}  // namespace
}  // namespace decksat::census
