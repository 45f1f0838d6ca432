#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>

// How the scheduler shares out its work, in ticks of about a microsecond.
namespace decksat::budget {

// Counting settles most questions within this, and then no deck is built in vain.
inline constexpr std::int64_t first_counting_turn = 20'000;
// The searches wait this long for counting to fill a batch, and then start on what it has.
inline constexpr std::int64_t wait_for_a_batch = 200'000;

// Shorter turns would go on switching, and longer ones would keep an easy answer waiting.
inline constexpr std::int64_t shortest_turn = 10'000;
inline constexpr std::int64_t longest_turn = 2'000'000;

// A long turn is taken in slices of this length, so that progress shows.
inline constexpr std::int64_t ticks_between_reports = 100'000;

// A stage that has the answer waits for at most this part of the work so far.
constexpr std::int64_t turn_after(std::int64_t spent) {
  constexpr std::int64_t parts = 4;
  return std::clamp(spent / parts, shortest_turn, longest_turn);
}

// Most decks that exist are found at once, so the finder goes first, for about as long as the
// complete search needs for its first steps. Those grow with the fourth power of the order.
constexpr std::int64_t first_finder_turn(int order) {
  constexpr std::int64_t ticks_at_order_one = 4;
  constexpr int order_of_the_longest = 20;
  const std::int64_t n = std::min(order, order_of_the_longest);
  return ticks_at_order_one * n * n * n * n;
}

// Up to this order every complete search ends within minutes.
inline constexpr int greatest_small_order = 7;

// The finder's ticks for each tick of a complete search that expects `ticks_left` more.
constexpr double finder_share(std::optional<double> ticks_left, bool is_small) {
  constexpr double an_hour = 3.6e9;
  constexpr double days = 100 * an_hour;
  // The search settles the cell either way, so the finder can save little.
  constexpr double beside_a_short_search = 0.1;
  // A little less than even, as the estimate is worth having soon.
  constexpr double before_an_estimate = 0.7;
  constexpr double beside_a_long_search = 1;
  // Only a deck can end the run.
  constexpr double beside_a_hopeless_search = 4;
  if (!ticks_left) return is_small ? beside_a_short_search : before_an_estimate;
  if (*ticks_left < an_hour) return beside_a_short_search;
  return *ticks_left < days ? beside_a_long_search : beside_a_hopeless_search;
}

}  // namespace decksat::budget
