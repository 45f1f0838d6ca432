#pragma once

#include "api/printing/symbols.hpp"

namespace decksat::api {

struct ChosenGame {
  NamedDeck named;
  // What was chosen, and which other sizes would use all that there is.
  std::string text;
  json::object keys;
};

// The game with the most cards for the artist's usable symbols.
ChosenGame choose_game(const Names& names, SymbolArtist& artist, const GameSize& size,
                       const Stop& stop, const Options& options);

}  // namespace decksat::api
