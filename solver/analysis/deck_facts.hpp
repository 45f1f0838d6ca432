#pragma once

#include <cstdint>
#include <map>
#include <optional>

#include "instances/deck.hpp"
#include "support/stop.hpp"

// What there is to say of a valid deck. Everything here requires one.
namespace decksat {

// Some hundredths of a second. Steps give the same result on every machine, which seconds do not.
inline constexpr std::int64_t quick_maximality_steps = 30'000'000;

struct DeckFacts {
  Cell cell;
  Profile profile;
  bool symmetric = false;
  bool paired = false;
  // Pairs of symbols that share no card.
  std::int64_t unaligned_pairs = 0;
  // Nothing if the search ran out of steps or was stopped.
  std::optional<bool> maximal;
  // A card that can be added, if the deck is known not to be maximal.
  Card addable;
};

DeckFacts deck_facts(const Deck& deck, const Stop& stop, std::int64_t maximality_steps);

// How many cards have each type: the profile of the card's own symbols.
std::map<Profile, int> count_card_types(const Deck& deck);

}  // namespace decksat
