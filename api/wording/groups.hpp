#pragma once

#include <string>

#include "instances/named_deck.hpp"
#include "solver/symmetry/isomorphism.hpp"

// A deck's automorphism group, with the cards numbered from 1.
namespace decksat::wording {

// Sorted, by their least members. These count from 0.
std::vector<std::vector<int>> card_orbits(const Deck& deck, const AutomorphismGroup& group);
std::vector<std::vector<int>> symbol_orbits(const Deck& deck, const AutomorphismGroup& group);

// The keys "generators" and "orbits".
void add_group(const NamedDeck& named, const AutomorphismGroup& group, json::object& result);
std::string describe_group(const Deck& deck, const AutomorphismGroup& group);

}  // namespace decksat::wording
