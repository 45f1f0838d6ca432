#include "formats/latex.hpp"

#include <algorithm>
#include <format>

#include "formats/escaping.hpp"
#include "formats/table.hpp"
#include "formats/unicode.hpp"

namespace decksat::formats {
namespace {

constexpr std::string_view table_start = "\\begin{tabular}";
constexpr std::string_view numbered_table_start = "\\begin{tabular}{r|";

Row latex_row(const Line& line) {
  Row row{line.number};
  const std::string_view text = line.text;
  std::size_t start = 0;
  for (std::size_t place = 0;; place += text[place] == '\\' ? 2 : 1) {
    const std::string_view rest = text.substr(std::min(place, text.size()));
    const bool ends = rest.empty() || rest.starts_with("\\\\") || rest.starts_with('%');
    if (!ends && !rest.starts_with('&')) continue;
    row.cells.push_back(from_latex_text(trimmed(text.substr(start, place - start))));
    if (ends) return row;
    if (row.cells.size() > 2 * std::size_t{greatest_order}) {
      throw Fault{line.number, std::format("a card may have {} symbols at most", greatest_order),
                  true};
    }
    start = place + 1;
  }
}

bool starts_table(const Line& line) {
  return trimmed(line.text).starts_with(table_start);
}

}  // namespace

std::string write_latex_table(const NamedDeck& named) {
  std::size_t columns = 1;
  for (const Card& card : named.deck) columns = std::max(columns, card.size());
  std::string text = std::format("{}{}}}\n", numbered_table_start, std::string(columns, 'l'));
  for (std::size_t place = 0; place < named.deck.size(); ++place) {
    text += std::format("  {}", place + 1);
    for (const Symbol symbol : named.deck[place]) {
      text += " & " + latex_text(named.names[index(symbol)].text);
    }
    text += " \\\\\n";
  }
  return text + "\\end{tabular}\n";
}

bool holds_latex_table(std::span<const Line> lines) {
  return std::ranges::any_of(lines, starts_table);
}

Reading read_latex_table(std::span<const Line> lines, const ReadSettings& settings) {
  const auto start = std::ranges::find_if(lines, starts_table);
  if (start == lines.end()) throw Fault{1, "there is no LaTeX tabular"};
  std::vector<Row> rows;
  for (const Line& line : std::span(start + 1, lines.end())) {
    const std::string_view text = trimmed(line.text);
    if (text.starts_with("\\end{tabular}")) {
      const bool is_numbered = trimmed(start->text).starts_with(numbered_table_start);
      return read_table(std::move(rows), settings,
                        is_numbered ? Labels::first_column : Labels::unknown);
    }
    const bool is_command = text.starts_with('\\') && text.find('&') == std::string_view::npos;
    if (!is_command) rows.push_back(latex_row(line));
  }
  throw Fault{lines.back().number, "the tabular does not end; is the file cut off?"};
}

}  // namespace decksat::formats
