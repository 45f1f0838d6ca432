#include "formats/names/name_list.hpp"

#include <algorithm>
#include <format>
#include <ranges>
#include <unordered_map>

#include "formats/decks/reading.hpp"
#include "formats/document.hpp"
#include "formats/text/cells.hpp"
#include "formats/text/lines.hpp"
#include "formats/text/nested_lists.hpp"
#include "formats/text/unicode.hpp"
#include "support/error.hpp"
#include "support/text.hpp"

namespace decksat {
namespace formats {
namespace {

// No axiom tells a heading from a name, so these words do.
bool heads_names(std::string_view cell) {
  return is_among(
      cell,
      "name|names|word|words|symbol|symbols|word list|vocabulary|nom|noms|mot|mots|wort|"
      "wörter|nombre|palabra|palabras|nome|parola|名前|単語");
}

// Alone on a line, these may be names.
bool heads_a_column(std::string_view cell) {
  return heads_names(cell) ||
         is_among(cell,
                  "picture|image|file|label|item|term|text|translation|meaning|definition|front|"
                  "back|id|no|no.|nr|number|index|#|english|french|german|spanish|italian|japanese|"
                  "chinese|deutsch|français|español|en|de|fr|es");
}

bool is_heading(const Row& row) {
  const std::size_t size = size_of(row);
  if (size == 1) {
    return std::ranges::any_of(row.cells, [](const std::string& cell) {
      return heads_names(cell) || (cell.size() > 2 && cell.ends_with(':'));
    });
  }
  return std::cmp_greater_equal(2 * std::ranges::count_if(row.cells, heads_a_column), size);
}

// The first line that a column numbers, as 1, 2, 3, ... up to the end.
std::optional<std::size_t> start_of_numbers(const Rows& rows, std::size_t column) {
  std::vector<std::string> cells;
  for (const Row& row : rows) {
    const std::string cell = column < row.cells.size() ? row.cells[column] : "";
    cells.push_back(cell.substr(0, cell.find_first_of(".)")));
  }
  const std::size_t start = std::ranges::find_if(cells, is_whole) - cells.begin();
  if (2 * start >= rows.size() || usual_size(rows) < 2) return std::nullopt;
  return is_numbered(std::span(cells).subspan(start), true) ? std::optional(start) : std::nullopt;
}

Rows one_in_each_row(const Rows& rows) {
  Rows single;
  for (const Row& row : rows) {
    for (const std::string& cell : row.cells) {
      if (!cell.empty()) single.push_back({row.line, {cell}});
    }
  }
  return single;
}

class NameTable {
 public:
  explicit NameTable(Reading& reading) : rows_(reading.cards), remarks_(reading.remarks) {}

  // Leaves in each row a name, and perhaps its second face.
  void tidy() {
    std::erase_if(rows_, [](const Row& row) { return size_of(row) == 0; });
    join_wrapped_cells(rows_);
    std::size_t top = 0;
    for (const std::size_t column : {1, 0}) {
      const auto start = start_of_numbers(rows_, column);
      if (!start) continue;
      for (Row& row : std::span(rows_).subspan(*start)) row.cells[column].clear();
      remarks_.push_back(std::format("column {} is taken as numbering the names", column + 1));
      top = *start;
      is_table_ = true;
    }
    // Titles are narrower than the table, or stand apart from a list that has no other gap.
    const auto gaps = std::ranges::count_if(rows_, &Row::after_gap) - (rows_[0].after_gap ? 1 : 0);
    if (top == 0 && rows_.size() > 3 && gaps == 1 && rows_[1].after_gap) top = 1;
    for (std::size_t place = top; place < std::min<std::size_t>(4, rows_.size() - 1); ++place) {
      if (is_heading(rows_[place]) || rows_[place].line == 0) top = place + 1;
      const bool gap_follows = std::ranges::any_of(
          rows_ | std::views::take(4) | std::views::drop(place + 1), &Row::after_gap);
      if (place >= top && size_of(rows_[place]) >= usual_size(rows_) && !gap_follows) break;
    }
    for (const Row& row : std::span(rows_).first(top)) {
      is_table_ = true;
      if (row.line == 0) continue;
      remarks_.push_back(std::format(
          "line {} is taken as a heading, not a name; a JSON array is read as it is", row.line));
    }
    rows_.erase(rows_.begin(), rows_.begin() + static_cast<std::ptrdiff_t>(top));
    keep_two_columns();
  }

 private:
  void keep_two_columns() {
    const std::size_t width = usual_size(rows_);
    if (rows_.size() == 1 || (width > 2 && !is_table_)) {
      if (rows_.size() > 1) remarks_.emplace_back("with no heading, each cell is taken as a name");
      rows_ = one_in_each_row(rows_);
      return;
    }
    std::vector<std::size_t> filled;
    for (const Row& row : rows_) {
      filled.resize(std::max(filled.size(), row.cells.size()));
      for (std::size_t at = 0; at < row.cells.size(); ++at)
        filled[at] += row.cells[at].empty() ? 0 : 1;
    }
    std::vector<std::size_t> kept;
    for (std::size_t at = 0; at < filled.size() && kept.size() < 2; ++at) {
      if (2 * filled[at] > rows_.size()) kept.push_back(at);
    }
    if (kept.empty()) {
      rows_ = one_in_each_row(rows_);
      return;
    }
    if (kept.size() > 1) {
      remarks_.push_back(std::format(
          "column {} is taken as the names; 'print' shows column {} as their second faces",
          kept[0] + 1, kept[1] + 1));
    }
    for (Row& row : rows_) {
      row.cells.resize(std::max(row.cells.size(), kept.back() + 1));
      row.cells = {row.cells[kept[0]], kept.size() > 1 ? row.cells[kept[1]] : ""};
    }
  }

  Rows& rows_;
  std::vector<std::string>& remarks_;
  bool is_table_ = false;
};

// A name may hold a comma or a space, so cells are cut only where the lines are clearly a table.
Rows name_cells(std::span<const Line> lines) {
  const std::vector<Separator> found = separators_in(lines);
  if (lines.size() == 1) {
    return split_rows(lines, found[found.size() > 1 && found[0].text == " " ? 1 : 0].text);
  }
  for (const std::string_view separator : {",", ";"}) {
    const auto ends_so = [&](const Line& line) { return line.text.ends_with(separator); };
    if (2 * std::ranges::count_if(lines, ends_so) <= std::ssize(lines)) continue;
    const Rows rows = split_rows(lines, separator);
    const bool is_table = rows.empty() || usual_size(rows) == 1 || start_of_numbers(rows, 0) ||
                          std::ranges::any_of(rows | std::views::take(4), is_heading);
    return is_table ? rows : one_in_each_row(rows);
  }
  for (const auto& [separator, name] : found) {
    if (separator == "\n") continue;
    const auto divided = std::ranges::count_if(lines, [&](const Line& line) {
      return line.text.find(separator) != std::string_view::npos;
    });
    if (4 * divided < 3 * std::ssize(lines)) continue;
    const Rows rows = split_rows(lines, separator);
    if (rows.empty()) continue;
    // "Curie, Marie" and "3 blind mice" are names.
    const bool is_prose = separator == " " || separator == "  " || separator == "/" ||
                          separator == " - " || separator == "\u3000" ||
                          (separator == "," && lines.back().text.find(", ") != std::string::npos);
    const bool is_headed = separator != " " && size_of(rows[0]) > 1 && is_heading(rows[0]);
    if (!is_prose || is_headed || (separator != " " && start_of_numbers(rows, 0))) return rows;
  }
  // No line holds this separator.
  return split_rows(lines, "\r");
}

// "1. owl", "2) fox", "3 key": every line after the titles starts with the next number.
void strip_numbers(std::vector<Line>& lines, std::vector<std::string>& remarks) {
  const auto digits = [](const Line& line) {
    return trimmed(line.text).find_first_not_of("0123456789");
  };
  const auto first = std::ranges::find_if(lines, digits);
  std::vector<Line> kept(first, lines.end());
  std::vector<std::string> numbers;
  for (Line& line : kept) {
    const std::string_view text = trimmed(line.text);
    const std::size_t size = std::min(digits(line), text.size());
    const std::size_t name = text.find_first_not_of(".):- ", size);
    if (name == size || name == std::string_view::npos || is_whole(text.substr(name))) return;
    numbers.emplace_back(text.substr(0, size));
    line.text = text.substr(name);
  }
  const bool is_marked = !kept.empty() && trimmed(first->text).substr(digits(*first), 1) != " ";
  if (2 * kept.size() <= lines.size() || !is_numbered(numbers, is_marked)) return;
  remarks.push_back(std::format("the names are taken from line {} on, without their numbers",
                                kept.front().number));
  lines = std::move(kept);
}

// Nothing more is to be done to a plain array of names, which gives false.
bool read_name_tree(const Node& root, Reading& reading) {
  if (root.kind == Node::Kind::object) {
    const Node* const inner =
        root.items.size() == 1 ? &root.items[0] : root.find({"names", "words", "symbols"});
    if (inner != nullptr && inner->is_nested()) return read_name_tree(*inner, reading);
  }
  reading.cards = rows_of(root);
  if (root.holds_nested()) return true;
  for (std::size_t place = 0; place < root.items.size(); ++place) {
    const Node& item = root.items[place];
    if (item.kind != Node::Kind::text && item.kind != Node::Kind::number) {
      throw Fault{item.line, "a name must be a string or a number"};
    }
    if (item.kind == Node::Kind::number) reading.numbers.insert(item.text);
    std::vector<std::string>& cells = reading.cards[place].cells;
    if (root.kind == Node::Kind::object) cells.insert(cells.begin(), root.keys[place]);
  }
  return root.kind == Node::Kind::object;
}

Reading read_name_rows(Document document) {
  Reading reading;
  if (!document.sheets.empty()) {
    reading.cards = longest_sheet(document);
  } else if (const auto root = parse_nested_lists(document.text)) {
    if (!read_name_tree(*root, reading)) return {reading.cards, reading.numbers, document.remarks};
  } else {
    std::vector<Line> lines = split_lines(document.text);
    std::erase_if(lines, [](const Line& line) {
      return line.text.starts_with("# ") || line.text.starts_with("sep=");
    });
    drop_rules(lines);
    strip_bullets(lines);
    strip_numbers(lines, document.remarks);
    if (!lines.empty()) reading.cards = name_cells(lines);
  }
  reading.remarks = std::move(document.remarks);
  if (usual_size(reading.cards) > 0) NameTable(reading).tidy();
  return reading;
}

}  // namespace
}  // namespace formats

void NameList::require_distinct(std::size_t count) const {
  if (repeat && count > repeat->names_before) throw Error(repeat->message);
}

NameList read_name_list(std::string bytes, std::string_view source,
                        const std::string& charset) try {
  const formats::Reading reading =
      formats::read_name_rows(formats::open_document(std::move(bytes), source, charset));
  NameList list{.remarks = reading.remarks};
  std::unordered_map<std::string_view, int> first_lines;
  for (const auto& row : reading.cards) {
    const std::string& name = row.cells.empty() ? std::string() : row.cells.front();
    formats::require_usable_name(name, row.line);
    if (const auto [first, is_new] = first_lines.try_emplace(row.cells[0], row.line); !is_new) {
      if (list.repeat) continue;
      list.repeat = {list.names.size(),
                     std::format("{}, line {}: the name {} is repeated from line {}", source,
                                 row.line, quote(name), first->second)};
      continue;
    }
    list.names.push_back({name, reading.numbers.contains(name)});
    if (row.cells.size() < 2 || row.cells[1].empty()) continue;
    formats::require_usable_name(row.cells[1], row.line);
    list.second_faces[name] = row.cells[1];
  }
  if (list.names.empty()) throw formats::Fault{1, "the file holds no name"};
  return list;
} catch (const formats::Fault& fault) {
  formats::throw_error(fault, source);
}

void rename_symbols(std::vector<SymbolName>& symbols, const NameList& list,
                    std::vector<std::string>& remarks) {
  std::unordered_set<std::string_view> listed;
  for (const SymbolName& name : list.names) listed.insert(name.text);
  const auto is_listed = [&](const SymbolName& symbol) { return listed.contains(symbol.text); };
  const auto is_number = [](const SymbolName& symbol) { return formats::is_whole(symbol.text); };
  // The reader has put numbers in ascending order.
  const bool are_numbers = std::ranges::all_of(symbols, is_number);
  if (!are_numbers && std::ranges::all_of(symbols, is_listed)) return;
  std::vector<std::size_t> places;
  for (const SymbolName& symbol : symbols) {
    const std::size_t place = are_numbers ? *formats::whole_number(symbol.text) -
                                                (formats::whole_number(symbols[0].text) > 0 ? 1 : 0)
                                          : list.names.size();
    if (place >= list.names.size() || (!places.empty() && place <= places.back())) break;
    places.push_back(place);
  }
  const bool by_number = places.size() == symbols.size();
  list.require_distinct(by_number ? places.back() + 1 : symbols.size());
  if (list.names.size() < symbols.size()) {
    throw Error(std::format("too few names: the deck has {}, and there are names for {}",
                            counted(std::ssize(symbols), "symbol"), list.names.size()));
  }
  if (!by_number) {
    remarks.push_back(std::format("the symbols take the names in order: {} becomes {}, and so on",
                                  quote(symbols[0].text), quote(list.names[0].text)));
  }
  for (std::size_t at = 0; at < symbols.size(); ++at)
    symbols[at] = list.names[by_number ? places[at] : at];
}

}  // namespace decksat
