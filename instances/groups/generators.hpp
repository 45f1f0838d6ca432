#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "instances/deck.hpp"
#include "support/range.hpp"

namespace decksat {

// A group of permutations of the cards. The trivial group has none.
using Generators = std::vector<CardPermutation>;

// Listing the orbits of stars takes memory in proportion to the cube of this.
inline constexpr int most_cards_under_a_group = 500;

// Reads "(1,2,3)(4,5,6),(1,4)", perhaps inside GAP's "Group([...])", and leaves out the identity.
// Throws Error unless `cards` is one value and each generator is a permutation of so many cards.
Generators parse_generators(std::string_view text, Range cards);

// The form that parse_generators reads; "()" for the trivial group.
std::string in_cycles(const Generators& generators);

}  // namespace decksat
