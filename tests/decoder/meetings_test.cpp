#include "decoder/meetings.hpp"

#include <catch2/catch_test_macros.hpp>

#include "decoder/deck_checker.hpp"
#include "decoder/violations.hpp"
#include "tests/harness/decks.hpp"

namespace decksat::meetings_test {
namespace {

using namespace testing::files;

TEST_CASE("meetings agree with comparing each pair of cards") {
  Random random(1);
  std::set<Meeting> seen;
  for (int round = 0; round < 300; ++round) {
    Deck deck = scrambled(modular_deck(2 + random.below(4)), random);
    for (int slip = random.below(3); slip > 0; --slip) {
      Card& card = deck[random.below(std::ssize(deck))];
      const Symbol other{static_cast<int>(random.below(symbol_count(deck) + 2))};
      if (std::ranges::count(card, other) == 0) card.front() = other;
    }
    std::vector<Meeting> expected(deck.size(), Meeting::each_once);
    for (std::size_t card = 0; card < deck.size(); ++card) {
      for (std::size_t later = card + 1; later < deck.size(); ++later) {
        const int shared = shared_symbols(deck[card], deck[later]);
        if (shared == 0) expected[card] = std::max(expected[card], Meeting::not_all);
        if (shared > 1) expected[card] = Meeting::some_twice;
      }
    }
    REQUIRE(meetings_with_later_cards(deck) == expected);
    seen.insert(expected.begin(), expected.end());
  }
  CHECK(seen.size() == 3);
}

TEST_CASE("a stop ends the reading and checking of a large deck, but not of a small one") {
  const Stop stop;
  stop.request();
  const auto text_of = [](const Deck& deck) { return json::serialize(to_json(deck)); };
  const Deck large = modular_deck(67);
  CHECK_THROWS_AS(broken_axiom(large, stop), Stopped);
  CHECK_THROWS_AS(find_violations(large, 1, stop), Stopped);
  CHECK_THROWS_AS(read_text(text_of(large), {.stop = stop}), Stopped);
  const Deck small = modular_deck(7);
  CHECK_FALSE(broken_axiom(small, stop));
  CHECK(find_violations(small, 1, stop).none());
  CHECK(read_text(text_of(small), {.stop = stop}).named.deck == small);
}

}  // namespace
}  // namespace decksat::meetings_test
