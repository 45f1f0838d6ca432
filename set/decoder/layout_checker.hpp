#pragma once

#include <optional>
#include <string>

#include "set/model/game.hpp"
#include "support/stop.hpp"

namespace decksat::set_game {

// Why `layout` is not distinct cards of `game` with no set, if it is not. It goes by the rule of
// the game, and shares nothing with the list of sets that searches and formulas use.
std::optional<std::string> layout_fault(Game game, const Layout& layout, const Stop& stop = {});

}  // namespace decksat::set_game
