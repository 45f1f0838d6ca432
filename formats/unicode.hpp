#pragma once

#include <string>
#include <string_view>
#include <vector>

// All but decode_text take and give UTF-8.
namespace decksat {

struct DecodedText {
  // Without a byte-order mark, and with every line ending as "\n".
  std::string text;
  // What it was converted from; empty if it was UTF-8 already.
  std::string charset;
};

// Without a `charset`, ICU detects it. Binary or cut-off input is an Error that names `source` and
// the place.
DecodedText decode_text(std::string bytes, std::string_view source,
                        const std::string& charset = {});

bool is_utf8(std::string_view text);

// Without white space at either end, the no-break space included.
std::string_view trimmed(std::string_view text);

// Columns on a terminal.
int display_width(std::string_view text);

// What a reader sees as single characters; an emoji of several code points is one.
std::vector<std::string> graphemes(std::string_view text);

std::string to_utf8(char32_t code_point);
// In normal form NFKC.
std::string normalized(std::string_view text);
std::string case_folded(std::string_view text);
// Without white space and invisible characters.
std::string without_spacing(std::string_view text);

}  // namespace decksat
