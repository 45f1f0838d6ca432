#include "formats/text/words.hpp"

#include <unicode/uchar.h>
#include <unicode/utf8.h>

namespace decksat {

TextPiece first_piece(std::string_view text) {
  constexpr auto kinds = U_GC_L_MASK | U_GC_M_MASK | U_GC_N_MASK | U_GC_SO_MASK;
  constexpr UChar32 emoji_joiner = 0x200D;
  for (std::size_t end = 0; end < text.size();) {
    const std::size_t start = end;
    UChar32 letter = 0;
    U8_NEXT(text, end, text.size(), letter);
    if ((U_GET_GC_MASK(letter) & kinds) != 0 || letter == emoji_joiner) continue;
    return {text.substr(0, start > 0 ? start : end), start > 0};
  }
  return {text, true};
}

}  // namespace decksat
