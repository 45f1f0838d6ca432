// The checker must lose no deck. These tests hold it against the definitions, and against real
// decks.
#include <algorithm>
#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>
#include <numeric>
#include <set>

#include "decoder/format2/cells.hpp"
#include "decoder/format2/finish.hpp"
#include "support/error.hpp"
#include "support/random.hpp"
#include "support/text.hpp"
#include "tests/harness/harness.hpp"

namespace decksat::format2::listing_test {
namespace {

std::vector<Deck> atlas_decks(std::string_view sweep) {
  std::vector<Deck> decks;
  for (const auto& file :
       std::filesystem::directory_iterator(Path(DECKSAT_SOURCE_DIR) / "atlas" / sweep)) {
    if (file.path().extension() != ".jsonl") continue;
    const std::string text = testing::contents(file.path());
    for (const std::string_view line : split(text, '\n')) {
      if (line.find("\"deck\":[") != std::string_view::npos)
        decks.push_back(deck_from_json(parse_json_object(line, "the atlas").at("deck")));
    }
  }
  return decks;
}

// A deck, numbered so that it fits the cube of a case with random bounds.
struct Walk {
  Case within;
  Cards cube;
  Cards rest;

  Walk(Deck deck, Random& random) : within{cell_of(deck)} {
    random.shuffle(deck);
    deck = renumbered(deck);
    const std::vector<int> counts = multiplicities(deck);
    const auto [least, most] = std::ranges::minmax(counts);
    const bool is_labelled = random.below(2) == 0;
    for (const int count : counts) {
      const bool is_exact = is_labelled || std::ssize(within.bounds) < within.cell.order;
      within.bounds.push_back(is_exact ? Bounds{count, count} : Bounds{least, most});
    }
    for (const Card& card : deck) {
      SymbolSet& members = (cube.empty() ? cube : rest).emplace_back();
      for (const Symbol symbol : card) members |= SymbolSet::only(index(symbol));
    }
  }

  bool are_twins(int one, int other) const {
    return within.bounds[one] == within.bounds[other] &&
           std::ranges::all_of(cube,
                               [&](SymbolSet card) { return card.has(one) == card.has(other); });
  }

  // Swaps twins, in `cards`, until cards[0] is least.
  void make_least(Cards& cards, int symbol, SymbolSet spared) const {
    for (int high = 0; high < within.cell.symbols; ++high) {
      for (int low = 0; low < high && high != symbol && cards[0].has(high); ++low) {
        if (cards[0].has(low) || spared.has(low) || !are_twins(low, high)) continue;
        const SymbolSet both = SymbolSet::only(low) | SymbolSet::only(high);
        for (SymbolSet& card : cards)
          card = (card - both) | ((card & both).size() == 1 ? both - card : card & both);
      }
    }
  }

  // Among the symbols that lack a card, it mostly takes the first, which keeps the lists short.
  std::pair<int, SymbolSet> random_branch(Random& random) const {
    const Cube state(within, cube);
    std::vector<int> lacking;
    for (int symbol = 0; symbol < within.cell.symbols; ++symbol) {
      if (state.lacking(symbol) > 0) lacking.push_back(symbol);
    }
    const int symbol = random.below(3) == 0 ? random.pick(lacking) : lacking.front();
    SymbolSet spared;
    for (int left = random.below(state.lacking(symbol)); left > 0; --left)
      spared |= SymbolSet::only(random.below(within.cell.symbols));
    return {symbol, spared - SymbolSet::only(symbol)};
  }

  // Takes the card that the branch promises.
  SymbolSet step(int symbol, SymbolSet spared) {
    const auto card = std::ranges::find_if(
        rest, [&](SymbolSet each) { return each.has(symbol) && (each & spared).empty(); });
    REQUIRE(card != rest.end());
    std::iter_swap(card, rest.begin());
    make_least(rest, symbol, spared);
    cube.push_back(rest.front());
    rest.erase(rest.begin());
    return cube.back();
  }
};

SymbolSet on_fewer_than_two_cards(const Cube& cube) {
  SymbolSet symbols;
  for (int symbol = 0; symbol < cube.within().cell.symbols; ++symbol) {
    if (cube.star(symbol).size() < 2) symbols |= SymbolSet::only(symbol);
  }
  return symbols;
}

Finisher::Outcome outcome_of(const Cube& cube, SymbolSet wanted) {
  return Finisher(cube.within()).search(cube.cards(), {wanted}, INT64_MAX, [](std::int64_t) {});
}

enum class Listing { all, least };

Cards listed(const Cube& cube, int symbol, SymbolSet spared, Listing listing) {
  Cards cards;
  cube.for_each_card(
      symbol, spared,
      listing == Listing::least ? cube.smaller_twins(symbol, spared) : Cube::SmallerTwins{},
      [&](SymbolSet card) { cards.push_back(card); });
  std::ranges::sort(cards);
  return cards;
}

// Every set of n symbols, held against the words of the specification.
Cards possible_by_brute_force(const Walk& walk, int symbol, SymbolSet spared) {
  const Cell cell = walk.within.cell;
  std::vector<char> taken(cell.symbols);
  std::fill_n(taken.begin(), cell.order, 1);
  Cards cards;
  do {
    if (taken[symbol] == 0) continue;
    SymbolSet card;
    Bounds sum;
    bool fits = true;
    for (int member = 0; member < cell.symbols; ++member) {
      if (taken[member] == 0) continue;
      card |= SymbolSet::only(member);
      const Bounds bounds = walk.within.bounds[member];
      sum = {sum.low + bounds.low, sum.high + bounds.high};
      const auto star =
          std::ranges::count_if(walk.cube, [&](SymbolSet old) { return old.has(member); });
      fits = fits && star < bounds.high && !spared.has(member);
    }
    for (const SymbolSet old : walk.cube) fits = fits && (old & card).size() == 1;
    const int wanted = cell.cards + cell.order - 1;
    if (fits && sum.low <= wanted && wanted <= sum.high) cards.push_back(card);
  } while (std::ranges::prev_permutation(taken).found);
  std::ranges::sort(cards);
  return cards;
}

}  // namespace

TEST_CASE("the checker lists the cards that brute force does") {
  Random random(1);
  int compared = 0;
  for (const Deck& deck : atlas_decks("orders-2-6")) {
    if (cell_of(deck).order > 5 || (cell_of(deck).order == 5 && random.below(4) != 0)) continue;
    for (Walk walk(deck, random); !walk.rest.empty(); ++compared) {
      const auto [symbol, spared] = walk.random_branch(random);
      const Cube cube(walk.within, walk.cube);
      const Cards all = possible_by_brute_force(walk, symbol, spared);
      REQUIRE((listed(cube, symbol, spared, Listing::all) == all));
      std::set<SymbolSet> least;
      for (const SymbolSet card : all) {
        Cards alone{card};
        walk.make_least(alone, symbol, spared);
        least.insert(alone.front());
      }
      REQUIRE(std::ranges::equal(listed(cube, symbol, spared, Listing::least), least));
      walk.step(symbol, spared);
    }
  }
  CHECK(compared > 100);
}

TEST_CASE("a real deck survives every branch, and no cube of it can be finished") {
  const std::string_view sweep = GENERATE("order-7", "order-8");
  Random random(2);
  std::vector<Deck> decks = atlas_decks(sweep);
  random.shuffle(decks);
  constexpr std::size_t walks = 40;
  REQUIRE(decks.size() > walks);
  for (const Deck& deck : std::span(decks).first(walks)) {
    CAPTURE(to_string(cell_of(deck)));
    for (Walk walk(deck, random); !walk.rest.empty();) {
      const auto [symbol, spared] = walk.random_branch(random);
      const Cube before(walk.within, walk.cube);
      REQUIRE_FALSE(before.is_stuck());
      if (walk.rest.size() <= 3 || 2 * walk.rest.size() <= walk.cube.size()) {
        for (const SymbolSet wanted :
             {SymbolSet::first(walk.within.cell.symbols), on_fewer_than_two_cards(before)})
          REQUIRE(outcome_of(before, wanted) == Finisher::Outcome::satisfied);
      }
      const SymbolSet card = walk.step(symbol, spared);
      REQUIRE(before.is_possible(card));
      REQUIRE(std::ranges::binary_search(listed(before, symbol, spared, Listing::least), card));
    }
  }
}

TEST_CASE("no long deck of order 8 falls short once three stars are full") {
  Random random(3);
  int searched = 0;
  for (const Deck& deck : atlas_decks("order-8")) {
    if (cell_of(deck).symbols <= delta(8)) continue;
    CAPTURE(to_string(cell_of(deck)));
    Walk walk(deck, random);
    const std::vector<Bounds>& bounds = walk.within.bounds;
    std::array anchor{0, 1, 2, 3, 4, 5, 6, 7};
    std::ranges::stable_sort(anchor, std::greater(), [&](int symbol) { return bounds[symbol]; });
    for (const int symbol : std::span(anchor).first(3)) {
      for (int left = bounds[symbol].low - 1; left > 0; --left) walk.step(symbol, {});
    }
    // Bounds in no order would leave too few twins.
    std::fill(walk.within.bounds.begin() + 8, walk.within.bounds.end(), Bounds{2, 8});
    const Cube cube(walk.within, walk.cube);
    SymbolSet wanted = on_fewer_than_two_cards(cube);
    for (const int card : cube.star(anchor.front())) wanted -= walk.cube[card];
    REQUIRE(outcome_of(cube, wanted) == Finisher::Outcome::satisfied);
    ++searched;
  }
  CHECK(searched > 30);
}

TEST_CASE("the checker comes to the cell, the profile and the card types of every real deck") {
  const std::string_view sweep = GENERATE("orders-2-6", "order-7", "order-8");
  for (const Deck& deck : atlas_decks(sweep)) {
    const Cell cell = cell_of(deck);
    const Profile profile = profile_of(deck);
    CAPTURE(to_string(cell));
    const Question question{.cards = Range::only(cell.cards),
                            .multiplicity = {profile.begin()->first, profile.rbegin()->first}};
    int met = 0;
    for_each_cell(question, {}, [&](Cell each) {
      if (each != cell) return;
      for_each_profile(question, cell, {}, [&](const Profile& one) { met += one == profile; });
    });
    REQUIRE(met == 1);
    const std::vector<Type> types = types_of(cell, profile, {});
    const std::vector<int> counts = multiplicities(deck);
    Type type;
    for (const Symbol symbol : deck.back()) type.push_back(counts[index(symbol)]);
    std::ranges::sort(type, std::greater());
    REQUIRE(std::ranges::count(types, type) == 1);
  }
}

}  // namespace decksat::format2::listing_test
