#pragma once

#include "constructions/blueprint.hpp"

// Steiner systems from smaller ones, through transversal designs. The numbers are the order and the
// multiplicity; the ingredients are the first that the table has.
namespace decksat {

// Each card of one system becomes a group of cards, each of its stars a transversal design, and
// each group, with a few cards that all groups share, holds a second system.
Blueprints product_blueprints(int order);
Deck product_deck(const std::vector<int>& numbers);

// Wilson's closure. The stars of one card are the points of a linear space, and each of its lines
// holds a system whose order is the length of the line.
Blueprints closure_blueprints(int order);
Deck closure_deck(const std::vector<int>& numbers);

}  // namespace decksat
