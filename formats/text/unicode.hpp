#pragma once

#include <string>
#include <string_view>
#include <vector>

// These take and give UTF-8.
namespace decksat {

bool is_utf8(std::string_view text);

// Without white space at either end, the no-break space included.
std::string_view trimmed(std::string_view text);

// Columns on a terminal.
int display_width(std::string_view text);

// What a reader sees as single characters; an emoji of several code points is one.
std::vector<std::string> graphemes(std::string_view text);

std::string to_utf8(char32_t code_point);
std::string to_utf8(std::u16string_view text);
// In normal form NFKC.
std::string normalized(std::string_view text);
std::string case_folded(std::string_view text);
// Without white space and invisible characters.
std::string without_spacing(std::string_view text);

}  // namespace decksat
