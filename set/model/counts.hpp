#pragma once

#include <boost/multiprecision/cpp_int.hpp>

#include "set/model/game.hpp"

// Closed formulas, in exact integers.
namespace decksat::set_game {

using BigInt = boost::multiprecision::number<boost::multiprecision::cpp_int_backend<>,
                                             boost::multiprecision::et_off>;

BigInt binomial(const BigInt& from, int chosen);

// Throws TooLarge if the numbers below are too long to write out.
void require_countable(Game game);

BigInt count_cards(Game game);
// ((p + p!)^d - p^d) / p!
BigInt count_sets(Game game);

}  // namespace decksat::set_game
