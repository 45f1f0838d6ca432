#pragma once

#include "cli/arguments.hpp"
#include "decksat/set.hpp"

// What the Set commands share.
namespace decksat::cli {

// -p and -d, which default to the shop game.
Options game_options();
api::Game read_game(const Arguments& arguments);

// The same as ranges, which need an end.
api::Range read_options_range(const Arguments& arguments);
api::Range read_features_range(const Arguments& arguments);

// The LAYOUT operand, as -p, -d and --from say.
api::SetCards read_layout(const Arguments& arguments);

}  // namespace decksat::cli
