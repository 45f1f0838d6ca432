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

// The finder's ticks for each tick of a complete search that expects `ticks_left` more, when all
// stages have had `spent`.
constexpr double finder_share(std::optional<double> ticks_left, double spent, bool is_small) {
  constexpr double an_hour = 3.6e9;
  constexpr double days = 100 * an_hour;
  // The search settles the cell either way, so the finder can save little.
  constexpr double beside_a_short_search = 0.1;
  // But most decks are found early, so it has a larger share in the first part of that search.
  constexpr double early_part = 0.5;
  // The finder's ticks are the shorter, so this is about half of the time.
  constexpr double even = 2.5;
  // Only a deck can end the run.
  constexpr double beside_a_hopeless_search = 10;
  if (is_small) return beside_a_short_search;
  if (ticks_left && *ticks_left >= days) return beside_a_hopeless_search;
  if (!ticks_left || spent < early_part * *ticks_left) return even;
  return *ticks_left < an_hour ? beside_a_short_search : even;
}

}  // namespace decksat::budget
