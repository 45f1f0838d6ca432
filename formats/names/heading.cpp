#include "formats/names/heading.hpp"

#include <unicode/locid.h>

#include <algorithm>
#include <format>

#include "formats/text/unicode.hpp"
#include "formats/text/words.hpp"
#include "support/text.hpp"

namespace decksat::formats {
namespace {

// By its code, or by ICU's name for it in English or in itself.
bool is_language(const std::string& cell) {
  const icu::UnicodeString word = icu::UnicodeString::fromUTF8(cell);
  for (const char* const* code = uloc_getISOLanguages(); *code != nullptr; ++code) {
    if (std::string_view(*code).size() > 2) continue;
    for (const char* const reader : {"en", *code}) {
      icu::UnicodeString name;
      icu::Locale(*code).getDisplayLanguage(icu::Locale(reader), name);
      if (cell == *code || word.caseCompare(name, 0) == 0) return true;
    }
  }
  return false;
}

// Whether a cell of the first row is a word that starts and ends with kinds of characters that no
// name below does, as "Animal" above "owl". The second row may be a title too, and a row after an
// empty line may head another group.
bool stands_out(std::span<const Row> rows) {
  const auto style = [](const std::string& cell) {
    return std::pair(first_character(cell).kind, last_character(cell).kind);
  };
  for (std::size_t column = 0; column < rows[0].cells.size(); ++column) {
    const std::string& cell = rows[0].cells[column];
    const auto is_alike = [&](const Row& row) {
      const std::string& other = row.cells[column];
      const bool changes_script = (cell[0] & 0x80) < (other[0] & 0x80);
      return style(other) == style(cell) && !changes_script &&
             (!row.after_gap || rows[1].after_gap);
    };
    const CharacterKind first = style(cell).first;
    const bool is_word = first > CharacterKind::digit && first <= CharacterKind::other_letter;
    if (is_word && std::ranges::none_of(rows.subspan(2), is_alike)) return true;
  }
  return false;
}

}  // namespace

bool names_its_columns(std::span<const Row> rows) {
  const auto is_heading_word = [](const std::string& cell) {
    return std::ranges::count(split("name names word words symbol symbols", ' '),
                              case_folded(cell)) > 0;
  };
  // Alone, a code such as "it" is a name.
  const auto are_languages = [](const Row& row) {
    return (row.cells.size() > 1 || row.cells[0].size() > 2) &&
           std::ranges::all_of(row.cells, is_language);
  };
  return std::ranges::any_of(rows[0].cells, is_heading_word) ||
         (are_languages(rows[0]) && !are_languages(rows[1]));
}

void drop_heading(Rows& rows, std::size_t count, std::vector<std::string>& remarks) {
  const std::span<const Row> top = std::span(rows).first(std::min(count, rows.size()));
  for (const Row& row : top) {
    if (row.line > 0) remarks.push_back(std::format("line {} is taken as a heading", row.line));
  }
  rows.erase(rows.begin(), rows.begin() + std::ssize(top));
}

void drop_lines_with_colon(Rows& rows, std::vector<std::string>& remarks) {
  std::erase_if(rows, [&](const Row& row) {
    const std::string text = normalized(join(row.cells, ""));
    const bool is_heading = size_of(row) == 1 && text.ends_with(':') && !words_in(text).empty();
    if (is_heading) remarks.push_back(std::format("line {} is taken as a heading", row.line));
    return is_heading;
  });
}

void drop_shown_heading(Rows& rows, std::vector<std::string>& remarks) {
  // Fewer names than these share a style by chance.
  constexpr std::size_t least_rows = 4;
  const auto gaps = [&] {
    return std::count_if(rows.begin() + 1, rows.end(), std::mem_fn(&Row::after_gap));
  };
  if (rows.size() >= least_rows && rows[1].after_gap && gaps() == 1) drop_heading(rows, 1, remarks);
  if (rows.size() > 1 && names_its_columns(rows)) {
    drop_heading(rows, 1, remarks);
    return;
  }
  if (rows.size() < least_rows) return;
  const bool is_set_apart =
      gaps() == 1 && rows.size() > 2 * least_rows && (rows[2].after_gap || rows[3].after_gap);
  const bool is_title =
      size_of(rows[0]) < usual_size(rows) || names_its_columns(std::span(rows).subspan(1));
  if (!is_set_apart && !is_title && !stands_out(rows)) return;
  throw Fault{rows[0].line, quote(rows[0].cells[0]) +
                                " may be a heading or a name; give the number of lines above the "
                                "names with --heading, which is 0 if there are none"};
}

}  // namespace decksat::formats
