#pragma once

#include <string_view>

namespace decksat {

struct TextPiece {
  std::string_view text;
  bool is_word = false;
};

// The run of letters, digits and emoji at the start of UTF-8 text that is not empty, or else its
// first character.
TextPiece first_piece(std::string_view text);

}  // namespace decksat
