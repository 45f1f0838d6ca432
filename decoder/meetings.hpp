#pragma once

#include <vector>

#include "instances/deck.hpp"
#include "support/stop.hpp"

namespace decksat {

// A smaller deck takes no time to check, so it gets its verdict even if the stop has fired.
inline constexpr int cards_between_stop_checks = 512;

// How one card meets the cards after it.
enum class Meeting {
  // It shares exactly one symbol with each.
  each_once,
  // It shares one symbol at most with each, and none with some.
  not_all,
  some_twice
};

// By card. Requires that no card repeats a symbol. It takes a few steps for each pair of cards,
// whatever the order, so that only faulty cards need a closer look. May throw Stopped.
std::vector<Meeting> meetings_with_later_cards(const Deck& deck, const Stop& stop = {});

}  // namespace decksat
