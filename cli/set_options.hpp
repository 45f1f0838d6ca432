#pragma once

#include "cli/arguments.hpp"
#include "set/model/free_question.hpp"

// What the Set commands share.
namespace decksat::cli {

// -p and -d, which default to the shop game.
Options game_options();
set_game::Game read_game(const Arguments& arguments);

// The same as ranges, which need an end.
Range read_options_range(const Arguments& arguments);
Range read_features_range(const Arguments& arguments);

// As JSON, or as text that 'set find' reads back.
void print_free_answer(const set_game::FreeQuestion& question, const set_game::FreeAnswer& answer,
                       bool as_json);

}  // namespace decksat::cli
