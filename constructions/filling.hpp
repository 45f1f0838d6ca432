#pragma once

#include "constructions/blueprint.hpp"

// A group divisible design is a set of cards in groups: two cards share one symbol if their groups
// differ, and none if not. It becomes a deck when each group gets the symbols of a small deck, the
// filling.
namespace decksat {

struct GroupDivisibleDesign {
  Stars groups;
  Stars stars;
};

// The cards come group by group. Requires a filling with as many cards as each group.
Deck filled(const GroupDivisibleDesign& design, const Deck& filling);

// Each of these has a blueprint for the filling with the fewest symbols, and for that with the
// most. The numbers start with the order and the order of the design, and end with the filling's
// symbols.

// The lines of a net. The third number is that of its blocks.
Blueprints filled_net_blueprints(int order);
Deck filled_net_deck(const std::vector<int>& numbers);

// Some lines of each direction of an affine plane. The third number says how many.
Blueprints filled_plane_blueprints(int order);
Deck filled_plane_deck(const std::vector<int>& numbers);

// A projective plane without a Baer subplane.
Blueprints filled_baer_blueprints(int order);
Deck filled_baer_deck(const std::vector<int>& numbers);

}  // namespace decksat
