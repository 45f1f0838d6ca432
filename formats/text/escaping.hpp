#pragma once

#include <string>
#include <string_view>

// Names and sweeps may come from anyone, so their texts stay text in every language.
namespace decksat {

// Control characters become spaces.
std::string without_controls(std::string_view text);

// For HTML and SVG, in elements and in attributes.
std::string markup_text(std::string_view text);

std::string latex_text(std::string_view text);
// Undoes that, and drops bare braces.
std::string from_latex_text(std::string_view latex);

// Whether a spreadsheet would run it, unless it gets an apostrophe in front. Also true behind
// apostrophes, so that adding one can always be undone.
bool looks_like_formula(std::string_view text);
// Never a formula, and in quotes if it needs them or `always_quoted`.
std::string csv_field(std::string_view text, bool always_quoted = false);
std::string in_double_quotes(std::string_view text);

}  // namespace decksat
