#pragma once

#include "api/bridge.hpp"
#include "decksat/set.hpp"
#include "set/formats/layout_reader.hpp"
#include "set/model/free_question.hpp"

// What bridge.hpp is for decks.
namespace decksat::api {

struct SetCards::Data : set_game::LayoutFile {};

set_game::Game to_internal(Game game);
// A range without a lower end starts at the least that a game can have.
decksat::Range options_range(Range options);
decksat::Range features_range(Range features);

const set_game::LayoutFile& file_of(const SetCards& cards);

FreeAnswer to_public(const set_game::FreeQuestion& question, const set_game::FreeAnswer& answer);

}  // namespace decksat::api
