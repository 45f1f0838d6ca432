#pragma once

#include <string>
#include <string_view>

#include "instances/answer.hpp"
#include "instances/named_deck.hpp"
#include "solver/analysis/deck_facts.hpp"

namespace decksat::wording {

inline constexpr int fact_label_width = 17;

// One line of a table of properties.
std::string fact_line(std::string_view label, std::string_view value);

// "order 8, 55 cards, 57 symbols".
std::string describe_parameters(Cell cell);

// Multiplicities, and whether the deck is symmetric, paired and maximal.
std::string describe_facts(const NamedDeck& named, const DeckFacts& facts);

// A valid deck for people: a heading, aligned cards, then its properties. The reader finds it
// among other text. Maximality gets a fixed number of steps.
std::string describe_deck(const NamedDeck& named);

// "impossible (evidence: counting)", then the reason.
std::string describe(const Conclusion& conclusion);

}  // namespace decksat::wording
