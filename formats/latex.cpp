#include "formats/latex.hpp"

#include <algorithm>
#include <array>
#include <format>

#include "formats/table.hpp"
#include "formats/unicode.hpp"

namespace decksat::formats {
namespace {

using Escape = std::pair<char, std::string_view>;
constexpr std::array<Escape, 16> latex_escapes{{{'\\', "\\textbackslash{}"},
                                                {'~', "\\textasciitilde{}"},
                                                {'^', "\\textasciicircum{}"},
                                                {'<', "\\textless{}"},
                                                {'>', "\\textgreater{}"},
                                                {'|', "\\textbar{}"},
                                                {'`', "\\textasciigrave{}"},
                                                {'&', "\\&"},
                                                {'%', "\\%"},
                                                {'$', "\\$"},
                                                {'#', "\\#"},
                                                {'_', "\\_"},
                                                {'{', "\\{"},
                                                {'}', "\\}"},
                                                {'"', "\\symbol{34}"},
                                                {'\t', "\\quad{}"}}};
constexpr std::string_view table_start = "\\begin{tabular}";
constexpr std::string_view numbered_table_start = "\\begin{tabular}{r|";

std::string latex_cell(std::string_view name) {
  std::string cell;
  char previous = 0;
  for (const char byte : name) {
    // Doubled, these would merge into a dash, a quotation mark or one space.
    if (byte == previous && (byte == '-' || byte == '\'' || byte == ' ')) cell += "{}";
    const auto* const escape = std::ranges::find(latex_escapes, byte, &Escape::first);
    cell += escape == latex_escapes.end() ? std::string_view(&byte, 1) : escape->second;
    previous = byte;
  }
  return trimmed(cell) == cell ? cell : "{" + cell + "}";
}

std::string name_in_cell(std::string_view cell) {
  std::string name;
  while (!cell.empty()) {
    const auto* const escape = std::ranges::find_if(
        latex_escapes, [&](const Escape& entry) { return cell.starts_with(entry.second); });
    const bool is_escape = escape != latex_escapes.end();
    if (is_escape || (cell[0] != '{' && cell[0] != '}'))
      name += is_escape ? escape->first : cell[0];
    cell.remove_prefix(is_escape ? escape->second.size() : 1);
  }
  return name;
}

Row latex_row(const Line& line) {
  Row row{line.number};
  const std::string_view text = line.text;
  std::size_t start = 0;
  for (std::size_t place = 0;; place += text[place] == '\\' ? 2 : 1) {
    const std::string_view rest = text.substr(std::min(place, text.size()));
    const bool ends = rest.empty() || rest.starts_with("\\\\") || rest.starts_with('%');
    if (!ends && !rest.starts_with('&')) continue;
    row.cells.push_back(name_in_cell(trimmed(text.substr(start, place - start))));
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
      text += " & " + latex_cell(named.names[index(symbol)].text);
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
