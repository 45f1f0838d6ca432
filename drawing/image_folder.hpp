#pragma once

#include <string>
#include <vector>

#include "drawing/picture.hpp"
#include "instances/named_deck.hpp"
#include "support/files.hpp"
#include "support/stop.hpp"

namespace decksat::drawing {

struct SymbolPictures {
  // By symbol.
  std::vector<Picture> pictures;
  // Choices that the user may not expect.
  std::vector<std::string> remarks;
};

// A symbol takes the file that has its name; the others take the remaining files in natural order
// (2 before 10). Too few files, unreadable ones and identical ones are an Error that names them,
// and the largest deck that the rest allow.
SymbolPictures folder_pictures(const Path& folder, const std::vector<SymbolName>& names,
                               int longest_side, const Stop& stop = {});

}  // namespace decksat::drawing
