#include "formats/names/name_list.hpp"

#include <algorithm>
#include <format>
#include <unordered_map>
#include <unordered_set>

#include "formats/document.hpp"
#include "formats/names/heading.hpp"
#include "formats/text/cells.hpp"
#include "formats/text/lines.hpp"
#include "formats/text/nested_lists.hpp"
#include "formats/text/unicode.hpp"
#include "support/error.hpp"
#include "support/text.hpp"

namespace decksat {
namespace formats {
namespace {

using FacesFrom = NameList::FacesFrom;

struct NameTable {
  Rows rows;
  // The rows at the top that hold no names, if that is known.
  std::optional<std::size_t> heading;
  // The cells that are numbers in JSON.
  std::unordered_set<std::string> numbers;
  // The first column is the numbering of the second.
  bool is_numbered = false;
};

Rows one_in_each_row(const Row& row) {
  Rows single;
  for (const std::string& cell : row.cells) {
    if (!cell.empty()) single.push_back({row.line, {cell}});
  }
  return single;
}

// "Curie, Marie" may be a name, so a comma before a space makes two columns only below a heading
// or beside a number.
Rows name_cells(std::span<const Line> lines, bool has_one_line_of_names) {
  for (const std::string_view separator : {"\t", ";", "|", ",", "、", "，"}) {
    const auto divided = std::ranges::count_if(
        lines, [&](const Line& line) { return line.text.find(separator) != std::string::npos; });
    if (has_one_line_of_names ? divided == 0 : 2 * divided <= std::ssize(lines)) continue;
    Rows rows = split_rows(lines, separator);
    const bool is_prose = !has_one_line_of_names && separator == "," && usual_size(rows) == 2 &&
                          lines.back().text.find(", ") != std::string::npos &&
                          !is_whole(rows.back().cells[0]) &&
                          (size_of(rows[0]) == 1 || !starts_with_heading(rows));
    if (!is_prose) return rows;
  }
  // A tab starts a column even if few lines have one.
  return split_rows(lines, has_one_line_of_names ? " " : "\t");
}

Rows rows_of_text(std::string_view text) {
  std::vector<Line> lines = split_lines(text);
  std::erase_if(lines, [](const Line& line) {
    const std::size_t hashes = line.text.find_first_not_of('#');
    return (hashes > 0 && hashes < line.text.size() && line.text[hashes] == ' ') ||
           line.text.starts_with("sep=");
  });
  drop_rules(lines);
  strip_bullets(lines);
  if (lines.empty()) return {};
  const bool has_title = introduces_names({.cells = {std::string(lines[0].text)}});
  return name_cells(lines, lines.size() == (has_title ? 2 : 1));
}

// An array of names, an object of pairs, or an array of rows; perhaps the one list in an object.
NameTable table_of_tree(const Node& root) {
  if (root.kind == Node::Kind::object && std::ranges::count_if(root.items, &Node::is_nested) == 1)
    return table_of_tree(*std::ranges::find_if(root.items, &Node::is_nested));
  NameTable table{rows_of(root), 0};
  if (root.holds_nested()) {
    if (root.kind == Node::Kind::object) throw Fault{root.line, "the object holds several lists"};
    table.heading = table.rows[0].line == 0 ? std::optional<std::size_t>(1) : std::nullopt;
    return table;
  }
  for (std::size_t place = 0; place < root.items.size(); ++place) {
    const Node& item = root.items[place];
    if (item.kind != Node::Kind::text && item.kind != Node::Kind::number)
      throw Fault{item.line, "a name must be a string or a number"};
    require_usable_name(item.text, item.line);
    if (item.kind == Node::Kind::number) table.numbers.insert(item.text);
    std::vector<std::string>& cells = table.rows[place].cells;
    if (root.kind == Node::Kind::object) cells.insert(cells.begin(), root.keys[place]);
  }
  return table;
}

// Leaves rows of one length.
void drop_empty_columns(Rows& rows) {
  std::vector<bool> is_used;
  for (const Row& row : rows) {
    is_used.resize(std::max(is_used.size(), row.cells.size()));
    for (std::size_t at = 0; at < row.cells.size(); ++at)
      is_used[at] = is_used[at] || !row.cells[at].empty();
  }
  require_at_most(rows.size() * std::ranges::count(is_used, true), most_cells, "cell", 1);
  for (Row& row : rows) {
    std::vector<std::string> kept;
    for (std::size_t at = 0; at < is_used.size(); ++at) {
      if (is_used[at]) kept.push_back(at < row.cells.size() ? std::move(row.cells[at]) : "");
    }
    row.cells = std::move(kept);
  }
}

// The row from which the numbers count up to the end, if that is most of them.
std::optional<std::size_t> start_of_counting(std::span<const std::string> numbers) {
  const auto start = static_cast<std::size_t>(
      std::find_if_not(numbers.rbegin(), numbers.rend(), is_whole).base() - numbers.begin());
  const auto counting = numbers.subspan(start);
  if (2 * start >= numbers.size() || !is_numbered(counting, true)) return std::nullopt;
  if (std::ranges::any_of(numbers.first(start), is_whole)) return std::nullopt;
  const std::int64_t first = *whole_number(counting.front());
  const bool has_gaps = *whole_number(counting.back()) - first >= std::ssize(counting);
  return has_gaps && first > 1 ? std::nullopt : std::optional(start);
}

// Makes two cells of each of "1. owl", "2) fox" and "3 key", but not of "1 + 1" or "2.50".
void split_off_numbers(Rows& rows) {
  std::vector<std::string> numbers;
  std::vector<std::string> names;
  for (const Row& row : rows) {
    const std::string& cell = row.cells[0];
    const std::size_t digits = std::min(cell.find_first_not_of("0123456789"), cell.size());
    const std::size_t name = std::min(cell.find_first_not_of(".):- ", digits), cell.size());
    const std::string mark = cell.substr(digits, name - digits);
    const bool is_sum =
        name < cell.size() && (std::isalpha(cell[name] & 0xFF) == 0) && (cell[name] & 0x80) == 0;
    const bool is_marked = mark.starts_with(". ") || mark.starts_with(") ");
    const bool has_number = !mark.empty() && name < cell.size() && (is_marked || !is_sum);
    numbers.push_back(has_number ? cell.substr(0, digits) : "");
    names.push_back(has_number ? cell.substr(name) : cell);
  }
  // In "1 × 7", "2 × 8" and "1 o'clock", "2 o'clock", what follows each number starts alike.
  const auto starts_as_last = [&](const std::string& name) {
    return split(name, ' ').front() == split(names.back(), ' ').front();
  };
  const auto start = start_of_counting(numbers);
  if (!start || std::ranges::all_of(std::span(names).subspan(*start), starts_as_last)) return;
  for (std::size_t at = 0; at < rows.size(); ++at) {
    rows[at].cells[0] = names[at];
    rows[at].cells.insert(rows[at].cells.begin(), numbers[at]);
  }
}

// The rows above a numbering are a heading. Beside one column of names, the numbers are kept as
// the first column, as `print` can show them.
void drop_numbering(NameTable& table, std::vector<std::string>& remarks) {
  Rows& rows = table.rows;
  for (std::size_t column = 0, shown = 1; column < rows[0].cells.size(); ++shown) {
    std::vector<std::string> numbers;
    for (const Row& row : rows) {
      const std::string& cell = row.cells[column];
      numbers.push_back(cell.substr(0, cell.find_last_not_of(".)") + 1));
    }
    const std::size_t width = rows[0].cells.size();
    const auto start = width > 1 ? start_of_counting(numbers) : std::nullopt;
    if (!start) {
      ++column;
      continue;
    }
    if (!table.heading) table.heading = start;
    table.is_numbered = width == 2;
    remarks.push_back(std::format("column {} is taken as numbering the names{}", shown,
                                  width == 2 ? "; only 'print --faces 2' shows the numbers" : ""));
    for (std::size_t at = 0; at < rows.size(); ++at) {
      std::vector<std::string>& cells = rows[at].cells;
      cells.erase(cells.begin() + static_cast<std::ptrdiff_t>(column));
      if (table.is_numbered) cells.insert(cells.begin(), numbers[at]);
    }
    if (table.is_numbered) return;
  }
}

void drop_heading(NameTable& table, std::vector<std::string>& remarks) {
  const std::size_t count = std::min(table.heading.value_or(0), table.rows.size());
  for (const Row& row : std::span(table.rows).first(count)) {
    if (row.line > 0) remarks.push_back(std::format("line {} is taken as a heading", row.line));
  }
  table.rows.erase(table.rows.begin(), table.rows.begin() + static_cast<std::ptrdiff_t>(count));
  table.heading = 0;
}

// Leaves one or two cells in each row.
void tidy_table(NameTable& table, std::vector<std::string>& remarks) {
  Rows& rows = table.rows;
  std::erase_if(rows, [&](const Row& row) {
    if (table.heading || !introduces_names(row)) return size_of(row) == 0;
    remarks.push_back(std::format("line {} is taken as a heading", row.line));
    return true;
  });
  join_wrapped_cells(rows);
  const bool is_heading_known = table.heading.has_value();
  drop_heading(table, remarks);
  if (rows.empty()) return;
  if (!is_heading_known) table.heading.reset();
  if (rows.size() == 1) rows = one_in_each_row(Row(rows[0]));
  drop_empty_columns(rows);
  split_off_numbers(rows);
  drop_numbering(table, remarks);
  const auto is_wide = [](const Row& row) { return size_of(row) > 2; };
  if (!table.heading && std::ranges::none_of(rows, is_wide))
    table.heading = count_heading_rows(rows);
  drop_heading(table, remarks);
  drop_empty_columns(rows);
  if (rows.empty() || rows[0].cells.size() <= 2) return;
  throw Fault{std::ranges::max(rows, {}, size_of).line,
              std::format("the list has {} columns, and only two can be used: the names, and "
                          "their second faces for 'print'; keep those, or put a name on each line",
                          rows[0].cells.size())};
}

// Finds the faces in names such as "dog = Hund", if most are divided once in the same way.
void find_parts(const Rows& rows, std::string_view source, NameList& list) {
  for (const std::string_view mark : {" = ", " / ", " - ", " – ", " — ", " → ", " -> ", " => ", "=",
                                      ": ", ", ", "  ", "：", "／", "＝", "\u3000", "/", "-"}) {
    std::map<std::string, Faces> faces;
    const Row* first = nullptr;
    for (const Row& row : rows) {
      const std::string& name = row.cells.back();
      const std::size_t at = name.find(mark);
      if (at == std::string::npos) continue;
      Faces parts{std::string(trimmed(name.substr(0, at))),
                  std::string(trimmed(name.substr(at + mark.size())))};
      if (parts.first.empty() || parts.second.empty() ||
          parts.second.find(mark) != std::string::npos)
        continue;
      faces[name] = std::move(parts);
      if (first == nullptr) first = &row;
    }
    if (2 * faces.size() <= list.names.size()) continue;
    list.faces = std::move(faces);
    list.faces_from = FacesFrom::parts;
    // "1/2" and "yo-yo" are names unless the user says otherwise.
    if (mark == "/" || mark == "-") return;
    list.doubt_about_faces = std::format("{}, line {}: {} may be one name or two faces", source,
                                         first->line, quote(first->cells.back()));
    return;
  }
}

void find_faces(const NameTable& table, std::string_view source, NameList& list) {
  const Rows& rows = table.rows;
  if (rows[0].cells.size() == 1 || table.is_numbered) find_parts(rows, source, list);
  if (rows[0].cells.size() == 1 || list.faces_from == FacesFrom::parts) return;
  list.faces_from = table.is_numbered ? FacesFrom::numbering : FacesFrom::columns;
  for (const auto& [line, cells, after_gap, is_indented] : rows) {
    if (cells[1].empty()) continue;
    require_usable_name(cells[1], line);
    list.faces.try_emplace(cells[table.is_numbered ? 1 : 0], Faces{cells[0], cells[1]});
  }
  if (table.is_numbered) return;
  list.remarks.emplace_back(
      "of the two columns the first is taken as the names, and the second "
      "as their second faces for 'print'");
  if (2 * list.faces.size() > list.names.size()) return;
  list.doubt_about_faces =
      std::format("{}, line {}: the second column is mostly empty, so it may hold notes or faces",
                  source, std::ranges::max(rows, {}, size_of).line);
}

void take_names(const NameTable& table, std::string_view source, NameList& list) {
  std::unordered_map<std::string_view, int> first_lines;
  for (const Row& row : table.rows) {
    const std::string& name = table.is_numbered ? row.cells.back() : row.cells.front();
    require_usable_name(name, row.line);
    const auto [first, is_new] = first_lines.try_emplace(name, row.line);
    if (is_new) {
      list.names.push_back({name, table.numbers.contains(name)});
    } else if (!list.repeat) {
      list.repeat = {list.names.size(),
                     std::format("{}, line {}: the name {} is repeated from line {}", source,
                                 row.line, quote(name), first->second)};
    }
  }
  if (list.names.empty()) throw Fault{1, "the file holds no name"};
}

NameList list_in(Document document, std::string_view source, std::optional<std::size_t> heading) {
  NameTable table;
  bool is_plain_array = false;
  if (!document.sheets.empty()) {
    table.rows = longest_sheet(document);
  } else if (const auto root = parse_nested_lists(document.text)) {
    table = table_of_tree(*root);
    is_plain_array = table.heading == 0 && usual_size(table.rows) == 1;
  } else {
    table.rows = rows_of_text(document.text);
  }
  NameList list{.remarks = std::move(document.remarks)};
  if (!table.heading) table.heading = heading;
  if (!is_plain_array) tidy_table(table, list.remarks);
  take_names(table, source, list);
  find_faces(table, source, list);
  if (is_plain_array) list.doubt_about_faces.clear();
  return list;
}

}  // namespace
}  // namespace formats

void NameList::require_distinct(std::size_t count) const {
  if (repeat && count > repeat->names_before) throw Error(repeat->message);
}

NameList read_name_list(std::string bytes, std::string_view source, const std::string& charset,
                        std::optional<std::size_t> heading) try {
  return formats::list_in(formats::open_document(std::move(bytes), source, charset), source,
                          heading);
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
