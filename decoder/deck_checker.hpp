#pragma once

#include <optional>
#include <string>

#include "instances/answer.hpp"
#include "instances/question.hpp"
#include "support/stop.hpp"

// The independent checker. It works from the definitions, and shares no code with any search.
namespace decksat {

// The first axiom that the cards break, in words; nothing if they are a deck. May throw Stopped.
std::optional<std::string> broken_axiom(const Deck& deck, const Stop& stop = {});

// These require a deck.
bool is_symmetric(const Deck& deck);
bool is_paired(const Deck& deck);
// A card of existing symbols that can be added; nothing if the deck is maximal. Throws Stopped
// if `stop` fires, or after looking at `steps` symbols.
std::optional<Card> addable_card(const Deck& deck, const Stop& stop = {},
                                 std::int64_t steps = Range::unbounded);

// The first axiom or condition of the question that the witness misses, in words; nothing if it
// answers the question. May throw Stopped.
std::optional<std::string> unmet_condition(const Witness& witness, const Question& question,
                                           const Stop& stop = {});

}  // namespace decksat
