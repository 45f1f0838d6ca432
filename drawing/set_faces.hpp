#pragma once

#include "drawing/printable.hpp"
#include "set/model/game.hpp"

// Set cards. The features are number, colour, shading and shape, and the first three options of
// each are those of the shop game. A feature that the game lacks keeps its first option.
namespace decksat::drawing {

inline constexpr set_game::Game greatest_printed_game{5, 4};

// Throws TooLarge if the game has more options or features than that.
void require_printable(set_game::Game game);

// Requires cards of a printable game.
Printable lay_out_set_cards(set_game::Game game, const set_game::Layout& cards,
                            const CardShape& shape);

}  // namespace decksat::drawing
