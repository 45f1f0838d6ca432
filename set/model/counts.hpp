#pragma once

#include <boost/multiprecision/cpp_int.hpp>
#include <string>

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
// The sets with exactly `equal` < d equal features: C(d,k) p^k p!^(d-k) / p!
BigInt count_sets_with_equal_features(Game game, int equal);
// The sets that hold two given cards which differ in `differing` >= 1 features: (p-2)!^(j-1)
BigInt count_sets_through_pair(Game game, int differing);

// "25,600".
std::string grouped_digits(const BigInt& number);

}  // namespace decksat::set_game
