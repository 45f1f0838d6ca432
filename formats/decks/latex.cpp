#include "formats/decks/latex.hpp"

#include <algorithm>
#include <array>
#include <format>

#include "formats/decks/table.hpp"
#include "formats/text/escaping.hpp"
#include "formats/text/unicode.hpp"
#include "support/text.hpp"

namespace decksat::formats {
namespace {

// What fits the text area of an article, in rows and in letters of average width.
constexpr std::size_t rows_on_a_page = 36;
constexpr int letters_on_a_line = 64;
constexpr int letters_between_columns = 3;

constexpr std::string_view numbered_table_start = "\\begin{tabular}{r|";

// Moves past arguments such as [t]{r|p{2cm}}.
std::string_view after_arguments(std::string_view text) {
  for (int depth = 0; !text.empty() && (depth > 0 || text[0] == '{' || text[0] == '[');) {
    if (text[0] == '{' || text[0] == '[') ++depth;
    if (text[0] == '}' || text[0] == ']') --depth;
    text.remove_prefix(1);
  }
  return text;
}

std::size_t find_table(std::string_view text, std::size_t from) {
  for (; (from = text.find("\\begin{", from)) != std::string_view::npos; ++from) {
    const std::string_view name = text.substr(from + 7, 9);
    const std::string_view before = text.substr(from - std::min<std::size_t>(from, 1), 1);
    if (before != "\"" &&
        (name.starts_with("tabular") || name.starts_with("array") || name == "longtable")) {
      break;
    }
  }
  return from;
}

bool starts_rule(std::string_view text) {
  return std::ranges::any_of(
      std::array{"\\hline", "\\toprule", "\\midrule", "\\bottomrule", "\\cline", "\\endhead"},
      [&](const char* rule) { return text.starts_with(rule); });
}

// Reads the table at `place` and moves that to its end.
Rows latex_rows(std::string_view text, std::size_t& place) {
  int line = 1 + static_cast<int>(std::ranges::count(text.substr(0, place), '\n'));
  std::string_view rest = after_arguments(text.substr(place + 6));
  Rows rows(1);
  std::string cell;
  for (std::size_t cells = 0;;) {
    if (rest.empty()) throw Fault{line, "the tabular does not end; is the file cut off?"};
    const bool ends_table = rest.starts_with("\\end{");
    const bool ends_row = ends_table || rest.starts_with("\\\\");
    if (ends_row || rest[0] == '&') {
      require_at_most(++cells, most_cells, "cell", line);
      if (rows.back().cells.empty()) rows.back().line = line;
      rows.back().cells.push_back(from_latex_text(trimmed(std::exchange(cell, {}))));
      if (ends_table) break;
      if (ends_row) rows.emplace_back();
      rest.remove_prefix(ends_row ? 2 : 1);
      if (ends_row && rest.starts_with('[')) rest = after_arguments(rest);
    } else if (rest[0] == '%') {
      rest.remove_prefix(std::min(rest.find('\n'), rest.size()));
    } else if (rest[0] == '\\' && starts_rule(rest)) {
      const std::size_t end = rest.find_first_not_of("abcdefghijklmnopqrstuvwxyz", 1);
      rest = after_arguments(rest.substr(std::min(end, rest.size())));
    } else {
      const std::string_view part = rest.substr(0, rest[0] == '\\' ? 2 : 1);
      line += part.ends_with('\n') ? 1 : 0;
      cell += part.ends_with('\n') ? " " : part;
      rest.remove_prefix(part.size());
    }
  }
  place = text.size() - rest.size();
  std::erase_if(rows, [](const Row& row) { return size_of(row) == 0; });
  return rows;
}

// Appends the rows of a table that decksat wrote, if their labels go on from those of `cards`.
bool add_numbered(Rows rows, Rows& cards) {
  Rows added;
  for (Row& row : rows) {
    if (row.cells.front().empty() && !added.empty()) {
      std::ranges::move(row.cells, std::back_inserter(added.back().cells));
    } else if (row.cells.front() == std::to_string(cards.size() + added.size() + 1)) {
      added.push_back(std::move(row));
    } else {
      return false;
    }
  }
  std::ranges::move(added, std::back_inserter(cards));
  return !added.empty();
}

}  // namespace

std::string write_latex_table(const NamedDeck& named) {
  std::size_t order = 1;
  int widest = 1;
  for (const Card& card : named.deck) order = std::max(order, card.size());
  for (const SymbolName& name : named.names) widest = std::max(widest, display_width(name.text));
  const std::size_t room = std::max(1, letters_on_a_line / (widest + letters_between_columns));
  const std::size_t rows_of_a_card = (order + room - 1) / room;
  const std::size_t columns = (order + rows_of_a_card - 1) / rows_of_a_card;
  const std::size_t cards_of_a_table = std::max<std::size_t>(1, rows_on_a_page / rows_of_a_card);
  const std::string start =
      std::format("{}{}}}\n", numbered_table_start, std::string(columns, 'l'));
  std::string text = start;
  for (std::size_t card = 0; card < named.deck.size(); ++card) {
    if (card > 0 && card % cards_of_a_table == 0) text += "\\end{tabular}\n\n" + start;
    text += std::format("  {}", card + 1);
    for (std::size_t place = 0; place < named.deck[card].size(); ++place) {
      if (place > 0 && place % columns == 0) text += " \\\\\n   ";
      text += " & " + latex_text(named.names[index(named.deck[card][place])].text);
    }
    text += " \\\\\n";
  }
  return text + "\\end{tabular}\n";
}

std::optional<Reading> read_latex_table(std::string_view text, const ReadSettings& settings) {
  text = {text.begin(), trimmed(text).end()};
  std::size_t place = find_table(text, 0);
  if (place == std::string_view::npos) return std::nullopt;
  const bool may_be_numbered = text.substr(place).starts_with(numbered_table_start);
  const Rows first = latex_rows(text, place);
  Rows cards;
  const bool is_numbered = may_be_numbered && add_numbered(first, cards);
  std::optional<std::string> remark;
  while (!remark && (place = find_table(text, place)) != std::string_view::npos) {
    if (!is_numbered || !add_numbered(latex_rows(text, place), cards)) {
      remark = "of several tables, only the first is read";
    }
  }
  Reading reading = is_numbered ? without_frame(std::move(cards), settings, Labels::first_column)
                                : read_rows(first, settings);
  if (remark) reading.remarks.push_back(*remark);
  return reading;
}

}  // namespace decksat::formats
