#pragma once

#include "encoder/cardinality.hpp"
#include "set/encoder/layout_cnf.hpp"

// What the formulas of Set have in common. These clauses are frozen with them.
namespace decksat::set_game {

// A layout with no set, whose first `fixed_cards` cards are in or out as in `fixed`.
LayoutCnf free_layout(Game game, int fixed_cards, CardMask fixed, const Stop& stop);

// `cards` are at least their image under `map`, in dictionary order.
void require_no_greater_image(Cnf& cnf, std::span<const Lit> cards, const CardMap& map);

// Adds up rows of p cards. A row is a set, so it is never full.
Count count_by_rows(Cnf& cnf, std::span<const Lit> cards, int options, int cap);

Count sum_of(Cnf& cnf, const std::vector<Count>& counts, int cap);

// `first` is at least `second`, as far as `cap`.
void require_descending(Cnf& cnf, const Count& first, const Count& second, int cap);

}  // namespace decksat::set_game
