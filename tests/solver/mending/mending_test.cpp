#include <catch2/catch_test_macros.hpp>
#include <set>

#include "decoder/deck_checker.hpp"
#include "decoder/violations.hpp"
#include "solver/mending/closest_copy.hpp"
#include "solver/mending/completion.hpp"
#include "solver/mending/repair.hpp"
#include "tests/harness/decks.hpp"

namespace decksat::testing::files::mending {
namespace {

Deck with_slips(Deck deck, int slips, Random& random) {
  const int symbols = symbol_count(deck);
  for (int slip = 0; slip < slips; ++slip) {
    Card& card = deck[random.below(std::ssize(deck))];
    card[random.below(std::ssize(card))] = Symbol{random.below(symbols + 1)};
  }
  return renumbered(deck);
}

// By trying every replacement, with one new symbol to draw on.
bool mends_within(Deck& deck, int edits, int symbols) {
  if (!broken_axiom(renumbered(deck))) return true;
  if (edits == 0) return false;
  for (Card& card : deck) {
    for (Symbol& slot : card) {
      const Symbol old = slot;
      bool mends = false;
      for (int symbol = 0; symbol <= symbols && !mends; ++symbol) {
        slot = Symbol{symbol};
        mends = mends_within(deck, edits - 1, symbols);
      }
      slot = old;
      if (mends) return true;
    }
  }
  return false;
}

// The most cards of any deck that adds to `cards`, by trying all from `next` on; 0 if none.
int largest_completion(Deck& cards, const Deck& all, std::size_t next) {
  int most = broken_axiom(cards) ? 0 : static_cast<int>(cards.size());
  for (; next < all.size(); ++next) {
    if (!std::ranges::all_of(cards,
                             [&](auto& card) { return shared_symbols(card, all[next]) == 1; }))
      continue;
    cards.push_back(all[next]);
    most = std::max(most, largest_completion(cards, all, next + 1));
    cards.pop_back();
  }
  return most;
}

Deck all_cards(Cell cell) {
  std::vector<bool> chosen(cell.symbols);
  std::fill_n(chosen.begin(), cell.order, true);
  Deck all;
  do {
    Card& card = all.emplace_back();
    for (int symbol = 0; symbol < cell.symbols; ++symbol) {
      if (chosen[symbol]) card.push_back(Symbol{symbol});
    }
  } while (std::prev_permutation(chosen.begin(), chosen.end()));
  return all;
}

TEST_CASE("violations are those of the definition") {
  Random random(3);
  for (int round = 0; round < 60; ++round) {
    Deck deck = scrambled(modular_deck(round % 2 == 0 ? 3 : 11), random);
    deck.resize(round % 6 == 1 ? 128 : deck.size());
    deck = with_slips(deck, round % 4, random);
    const Violations violations = find_violations(deck, 2);
    REQUIRE(violations.none() == !broken_axiom(deck));
    for (Card& card : deck) card.erase(std::ranges::unique(card).begin(), card.end());
    std::map<Flaw, std::int64_t> expected;
    for (std::size_t card = 0; card < deck.size(); ++card) {
      for (std::size_t other = 0; other < card; ++other) {
        const int shared = shared_symbols(deck[card], deck[other]);
        if (shared != 1)
          ++expected[shared == 0 ? Flaw::no_shared_symbol : Flaw::several_shared_symbols];
      }
    }
    std::map<Flaw, std::int64_t> counts = violations.counts;
    counts.erase(Flaw::repeated_symbol);
    counts.erase(Flaw::lonely_symbol);
    REQUIRE(counts == expected);
  }
}

TEST_CASE("a repair has the fewest edits") {
  Random random(4);
  std::set<std::size_t> sizes;
  for (int round = 0; round < 30; ++round) {
    Deck broken = with_slips(round % 2 == 0 ? modular_deck(2) : pairs_deck(3), 3, random);
    if (!broken_axiom(broken)) continue;
    const Repair repair = repair_deck(broken, {});
    REQUIRE(repair.proved);
    REQUIRE_FALSE(broken_axiom(renumbered(repair.mended)));
    REQUIRE(repair.edits.size() <= 3);
    REQUIRE_FALSE(
        mends_within(broken, static_cast<int>(repair.edits.size()) - 1, symbol_count(broken)));
    sizes.insert(repair.edits.size());
  }
  CHECK(sizes.contains(3));
  CHECK(sizes.contains(2));
}

TEST_CASE("a repair adds, removes and invents symbols") {
  Deck lost = pairs_deck(4);
  lost[3].pop_back();
  lost[4].pop_back();
  const Repair invented = repair_deck(lost, {});
  CHECK(invented.edits.size() == 2);
  CHECK(invented.mended == pairs_deck(4));
  Deck extra = pairs_deck(4);
  extra[0].push_back(Symbol{9});
  CHECK(repair_deck(extra, {}).mended == pairs_deck(4));
}

TEST_CASE("slips in a large deck are mended, with proof") {
  Random random(5);
  const Repair repair = repair_deck(with_slips(modular_deck(17), 3, random), {});
  CHECK(repair.edits.size() == 3);
  CHECK(repair.proved);
}

TEST_CASE("a relabelled deck is found again from a copy with slips") {
  Random random(9);
  const Deck target = with_slips(scrambled(modular_deck(3), random), 4, random);
  const Deck copy = closest_copy(modular_deck(3), target, {});
  CHECK_FALSE(broken_axiom(renumbered(copy)));
  int kept = 0;
  for (std::size_t card = 0; card < copy.size(); ++card)
    kept += shared_symbols(copy[card], target[card]);
  CHECK(kept >= (13 * 4) - 4);
}

TEST_CASE("a stopped search proves nothing") {
  const Stop stop;
  stop.request();
  CHECK_FALSE(repair_deck(sample_deck("mod4_bug.txt"), stop).proved);
  const Completion completion = complete_deck(sample_deck("retail_55.json"), stop);
  CHECK_FALSE(completion.proved);
  CHECK(completion.added == Deck{});
}

TEST_CASE("a completion has the most cards") {
  Random random(6);
  std::set<int> sizes;
  for (int round = 0; round < 60; ++round) {
    Deck cards = scrambled(round % 3 == 0 ? pairs_deck(4) : modular_deck(3), random);
    cards.resize(3 + random.below(std::min<std::int64_t>(std::ssize(cards) - 2, 5)));
    cards = renumbered(cards);
    const Completion completion = complete_deck(cards, {});
    const int size =
        completion.added ? static_cast<int>(cards.size() + completion.added->size()) : 0;
    REQUIRE(completion.proved);
    REQUIRE(size == largest_completion(cards, all_cards(cell_of(cards)), 0));
    sizes.insert(size);
  }
  CHECK(sizes.size() >= 4);
}

TEST_CASE("a plane gets back the cards that it lost") {
  Random random(7);
  Deck cards = scrambled(modular_deck(13), random);
  cards.resize(150);
  const Completion completion = complete_deck(cards, {});
  CHECK(completion.added->size() == 33);
  CHECK(completion.proved);
}

}  // namespace
}  // namespace decksat::testing::files::mending
