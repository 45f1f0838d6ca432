#pragma once

#include <optional>
#include <vector>

#include "solver/counting/linear_program.hpp"
#include "solver/counting/profiles.hpp"

// The incidence matrix N has N N' = (n - 1) I + J, of full rank c. So Q = I - N'(N N')^-1 N
// projects onto a space of dimension l - c, and no principal minor of Q is negative (Connor's
// method).
namespace decksat::counting {

// Whether the 2 x 2 minor of two symbols with these multiplicities allows them to share a card, or
// allows them not to.
bool gram_allows_pair(Cell cell, int first, int second, bool aligned);

// A consequence of v'Qv >= 0, for some v that is constant on each class of symbols, which these
// numbers of cards of each type break; nothing if none is found.
std::optional<LinearConstraint> gram_cut(Cell cell, const std::vector<SymbolClass>& classes,
                                         const std::vector<CardType>& types,
                                         const std::vector<double>& cards_of_type);

}  // namespace decksat::counting
