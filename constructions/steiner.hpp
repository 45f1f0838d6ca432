#pragma once

#include "instances/deck.hpp"

// Duals of Steiner systems: a card for each point, and a symbol for each block.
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

// The secants of Denniston's maximal arc in PG(2, q). Requires powers of two, `multiplicity` < q.
Deck denniston_deck(int q, int multiplicity);

// Not symmetric: the secants of the points of PG(2, root^2) outside a Baer subplane. The stars of
// root^2 - root cards are a parallel class. Requires a prime power above 2.
Deck baer_deck(int root);

}  // namespace decksat
