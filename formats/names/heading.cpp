#include "formats/names/heading.hpp"

#include <unicode/locid.h>
#include <unicode/uchar.h>
#include <unicode/uscript.h>

#include <algorithm>
#include <format>
#include <set>

#include "formats/text/unicode.hpp"
#include "support/text.hpp"

namespace decksat::formats {
namespace {

constexpr std::size_t most_heading_rows = 4;
// Fewer names than this share a style by chance.
constexpr std::size_t least_names_with_a_style = 3;
// Signs of a heading are weighed. This much settles it, and less leaves a doubt.
constexpr int conclusive = 2;

struct Style {
  enum class Letters { none, latin, other };
  Letters letters = Letters::none;
  bool has_capital = false;
  bool has_small_letter = false;
};

Style style_of(std::string_view cell) {
  Style style;
  const icu::UnicodeString text = icu::UnicodeString::fromUTF8(cell);
  for (int at = 0; at < text.length(); at = text.moveIndex32(at, 1)) {
    const UChar32 letter = text.char32At(at);
    if (u_isalpha(letter) == 0) continue;
    if (style.letters == Style::Letters::none) style.has_capital = u_isupper(letter) != 0;
    style.has_small_letter |= u_islower(letter) != 0;
    const bool is_latin = uscript_hasScript(letter, USCRIPT_LATIN) != 0;
    style.letters =
        std::max(style.letters, is_latin ? Style::Letters::latin : Style::Letters::other);
  }
  return style;
}

// ICU's names of languages, in English and in the language itself.
bool is_language(std::string_view cell) {
  static const std::set<std::string> languages = [] {
    std::set<std::string> names;
    for (const char* const* code = uloc_getISOLanguages(); *code != nullptr; ++code) {
      if (std::string_view(*code).size() > 2) continue;
      const icu::Locale language(*code);
      for (const icu::Locale& reader : {icu::Locale::getEnglish(), language}) {
        icu::UnicodeString name;
        std::string text;
        names.insert(language.getDisplayLanguage(reader, name).foldCase().toUTF8String(text));
      }
    }
    return names;
  }();
  return languages.contains(case_folded(cell));
}

bool is_language_code(const std::string& cell) {
  return cell.size() == 2 && *uloc_getISO3Language(cell.c_str()) != 0;
}

// How far the cell of `row` in this column stands out from those of the rows `below`.
int weight_of_cell(const Row& row, std::size_t column, std::span<const Row> below) {
  const std::string& cell = row.cells[column];
  if (case_folded(cell) == "name" || case_folded(cell) == "names") return conclusive;
  std::vector<std::string> others;
  for (const Row& other : below) {
    if (column < other.cells.size() && !other.cells[column].empty())
      others.push_back(other.cells[column]);
  }
  if (others.size() < least_names_with_a_style) return 0;
  const auto no_other = [&](auto has) { return std::ranges::none_of(others, has); };
  const Style style = style_of(cell);
  const bool is_table = size_of(row) > 1;
  int weight = 0;
  if (style.letters != Style::Letters::none && no_other([&](const std::string& other) {
        return style_of(other).letters == style.letters;
      })) {
    weight += is_table && style.letters == Style::Letters::latin ? conclusive : 1;
  } else if (style.has_capital && no_other([&](const std::string& other) {
               const Style its = style_of(other);
               return its.has_capital && (style.has_small_letter || !its.has_small_letter);
             })) {
    ++weight;
  }
  const bool is_code = is_table && std::ranges::all_of(row.cells, is_language_code);
  if (is_code ? no_other(is_language_code)
              : is_language(cell) && 2 * std::ranges::count_if(others, is_language) < ssize(others))
    ++weight;
  return weight;
}

int weight_of_row(const Row& row, std::span<const Row> below) {
  if (below.empty()) return 0;
  // A title has one cell above a table that is full.
  const bool is_narrow =
      size_of(row) == 1 && below.size() >= least_names_with_a_style &&
      std::ranges::none_of(below, [](const Row& other) { return size_of(other) == 1; });
  int weight = is_narrow ? conclusive : 0;
  for (std::size_t column = 0; column < row.cells.size(); ++column)
    weight += weight_of_cell(row, column, below);
  return weight;
}

[[noreturn]] void throw_doubtful_heading(std::span<const Row> rows, std::size_t count) {
  const Row& row = rows[count - 1];
  throw Fault{
      row.line,
      std::format("{} stands out from the names below it; give --heading {} if it is a "
                  "heading, or --heading 0 if every line is a name",
                  quote(*std::ranges::max_element(row.cells, {}, &std::string::size)), count)};
}

// The rows above a gap near the top, if it is the only gap in a longer list.
std::size_t count_rows_set_apart(std::span<const Row> rows) {
  const auto gap = std::find_if(rows.begin() + 1, rows.end(), std::mem_fn(&Row::after_gap));
  const auto above = static_cast<std::size_t>(gap - rows.begin());
  if (above > most_heading_rows || rows.size() - above < std::max<std::size_t>(3, 2 * above))
    return 0;
  return std::any_of(gap + 1, rows.end(), std::mem_fn(&Row::after_gap)) ? 0 : above;
}

// "Animals", "cow", "dog", and after a gap "Fruit", "fig", "plum".
void refuse_headed_groups(std::span<const Row> rows) {
  Rows firsts;
  Rows others;
  for (const Row& row : rows) (firsts.empty() || row.after_gap ? firsts : others).push_back(row);
  if (firsts.size() < 2 || others.size() < 2 * firsts.size()) return;
  if (std::ranges::any_of(firsts, [&](const Row& row) { return weight_of_row(row, others) == 0; }))
    return;
  throw Fault{firsts[0].line,
              "each group of lines starts with one that stands out; end such headings with a "
              "colon, or give --heading 0 if every line is a name"};
}

}  // namespace

bool introduces_names(const Row& row) {
  return size_of(row) == 1 && std::ranges::any_of(row.cells, [](const std::string& cell) {
           return (cell.ends_with(':') || cell.ends_with("：")) &&
                  style_of(cell).letters != Style::Letters::none;
         });
}

bool starts_with_heading(std::span<const Row> rows) {
  return weight_of_row(rows[0], rows.subspan(1)) >= conclusive;
}

std::size_t count_heading_rows(std::span<const Row> rows) {
  const std::size_t set_apart = count_rows_set_apart(rows);
  // A title may hide behind a second one of its style, so each is compared with the rows that
  // follow the last that can be one.
  for (std::size_t count = std::min(most_heading_rows, rows.size() / 2); count > 0; --count) {
    const auto below = rows.subspan(count);
    const auto weight = [&](const Row& row) { return weight_of_row(row, below); };
    const auto top = rows.first(count).subspan(std::min(set_apart, count - 1));
    if (std::ranges::any_of(top, [&](const Row& row) { return weight(row) == 0; })) continue;
    // Only titles stand above a heading.
    const auto is_heading = [&](const Row& row) {
      return size_of(row) >= size_of(top.back()) && weight(row) >= conclusive;
    };
    if (std::ranges::any_of(top.first(top.size() - 1), is_heading)) continue;
    if (weight(top.back()) >= conclusive || count == set_apart) return count;
    throw_doubtful_heading(rows, count);
  }
  if (set_apart == 1) return 1;
  // Several lines above a gap are a group of names, if each has the style of some name below.
  const auto below = rows.subspan(set_apart);
  const auto has_space = [](const Row& row) {
    return join(row.cells, "").find(' ') != std::string::npos;
  };
  const auto stands_out = [&](const Row& row) {
    return weight_of_row(row, below) > 0 ||
           (has_space(row) && std::ranges::none_of(below, has_space));
  };
  if (std::ranges::any_of(rows.first(set_apart), stands_out))
    throw_doubtful_heading(rows, set_apart);
  refuse_headed_groups(rows);
  return 0;
}

}  // namespace decksat::formats
