#pragma once

#include "api/printing/symbols.hpp"

namespace decksat::api {

struct ChosenGame {
  NamedDeck named;
  // What was chosen, and which other sizes would use all that there is.
  std::string text;
  json::object keys;
};

// Takes the images that cannot be used out of the artist's folder.
ChosenGame choose_game(const Names& names, SymbolArtist& artist, const GameSize& size,
                       const Stop& stop, const Options& options);

}  // namespace decksat::api
