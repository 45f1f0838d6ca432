#pragma once

#include <optional>
#include <string>
#include <string_view>

// Excel's number formats, as section 18.8.31 of ECMA-376 specifies them.
namespace decksat::formats {

// The formats that a file refers to by number alone. Those whose look is left to the settings of
// the reader's computer give dates as 2020-03-14. Nothing for those of East Asia.
std::optional<std::string_view> built_in_number_format(int id);

// Nothing if the format has conditions, other calendars or digits, or names of months or days in a
// language other than English.
std::optional<std::string> shown_number(double number, std::string_view code,
                                        bool is_from_1904 = false);

}  // namespace decksat::formats
