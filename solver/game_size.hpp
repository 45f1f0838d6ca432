#pragma once

#include <optional>

#include "instances/question.hpp"
#include "support/stop.hpp"

// Choosing a deck for a game. The work is fixed, under a second for each order, so a call always
// gives the same deck; it need not be the largest that exists.
namespace decksat {

// A checked deck of the question, with as many cards as it finds. Requires a bounded order.
std::optional<Deck> largest_game(const Question& question, const Stop& stop);

}  // namespace decksat
