#pragma once

#include "instances/deck.hpp"

// Duals of Steiner systems: a card for each point, and a symbol for each block. All are symmetric.
namespace decksat {

// A symbol for each pair of cards.
Deck pairs_deck(int cards);

// Bose's triple system if cards = 3 mod 6, and Skolem's if cards = 1 mod 6. Requires one of those.
Deck triples_deck(int cards);

// The lines of AG(dimension, q) and of PG(dimension, q). Requires a prime power q.
Deck affine_deck(int dimension, int q);
Deck projective_deck(int dimension, int q);

// The secants of the Hermitian curve in PG(2, q^2). Requires a prime power q.
Deck unital_deck(int q);

}  // namespace decksat
