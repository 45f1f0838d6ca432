#include "set/formats/layout_rows.hpp"

#include <algorithm>
#include <array>
#include <format>

#include "formats/document.hpp"
#include "formats/text/cells.hpp"
#include "formats/text/lines.hpp"
#include "formats/text/nested_lists.hpp"
#include "formats/text/unicode.hpp"
#include "set/formats/shop_words.hpp"
#include "support/error.hpp"
#include "support/text.hpp"

namespace decksat::set_game {
namespace {

using RowWords = std::vector<std::string>;

bool is_ascii_digit(char letter) {
  return letter >= '0' && letter <= '9';
}

RowWords layout_words(std::string_view cell) {
  constexpr std::string_view separators = " \t\n,;|/\"'()[]{}";
  const std::string folded = case_folded(normalized(cell));
  RowWords words;
  for (std::string_view text = folded; !text.empty();) {
    std::string_view word = text.substr(0, text.find_first_of(separators));
    text.remove_prefix(std::min(text.size(), word.size() + 1));
    // Spreadsheets and data frames may write 2 as 2.0.
    if (word.ends_with(".0") && is_digits(word.substr(0, word.size() - 2))) word.remove_suffix(2);
    if (word.ends_with('.')) word.remove_suffix(1);
    // A dash joins words, or starts an item of a list; before a digit it is a minus sign.
    const bool is_signed = word.size() > 1 && word[0] == '-' && is_ascii_digit(word[1]);
    for (const std::string_view part : split(word, is_signed ? ' ' : '-')) {
      if (std::string bare = without_spacing(part); !bare.empty() && bare != "*") {
        words.push_back(std::move(bare));
      }
    }
  }
  return words;
}

// A mistyped card must not pass for a heading, so a heading has no word of a card, and either no
// digit or several names, as in "f1 f2" and "Feature 1,Feature 2".
bool is_layout_heading(const std::vector<std::string>& fields) {
  int names = 0;
  bool digits = false;
  for (const std::string& field : fields) {
    RowWords words = layout_words(field);
    if (fields.size() > 1 && words.size() == 2 && is_digits(words[1])) words.pop_back();
    for (const std::string& word : words) {
      if (is_ascii_digit(word[0]) || shop_word(word)) return false;
    }
    names += static_cast<int>(words.size());
    digits = digits || std::ranges::any_of(field, is_ascii_digit);
  }
  return !digits || names > 1;
}

bool names_label_column(std::string_view heading) {
  const RowWords words = layout_words(heading);
  return words.empty() || formats::is_among(words.back(),
                                            "id|card|index|row|no|#|name|position|label|note|notes|"
                                            "remark|remarks|comment|comments");
}

bool is_layout_remark(const formats::Line& line) {
  constexpr std::array<std::string_view, 7> spreadsheet_errors{
      "#N/A", "#VALUE!", "#REF!", "#DIV/0!", "#NAME?", "#NUM!", "#NULL!"};
  const std::string_view text = trimmed(line.text);
  const std::string_view first_cell = text.substr(0, text.find_first_of(",;\t"));
  const bool is_cell = (first_cell == "#" && text.size() > 1) ||
                       std::ranges::count(spreadsheet_errors, first_cell) > 0;
  return (text.starts_with('#') && !is_cell) || text.starts_with("//") ||
         text.starts_with("sep=") || text.find_first_not_of("-=_|:+ ") == std::string_view::npos;
}

// A title, or "card" above the only column of cards, labels nothing.
std::vector<bool> label_columns(std::vector<std::string> heading) {
  while (!heading.empty() && heading.back().empty()) heading.pop_back();
  std::vector<bool> is_label;
  is_label.reserve(heading.size());
  for (const std::string& field : heading) is_label.push_back(names_label_column(field));
  if (!is_label.empty() && std::ranges::count(is_label, false) == 0) is_label.back() = false;
  return is_label;
}

// `set free` heads its cards with a line such as "# -p 4 -d 3", as they may not show every option.
void read_game_comment(const formats::Line& line, LayoutRows& layout) {
  const auto words = split(line.text, ' ');
  if (words.size() != 5 || words[0] != "#" || words[1] != "-p" || words[3] != "-d") return;
  const std::int64_t options = formats::whole_number(words[2]).value_or(0);
  if (!Range{2, most_options_or_features}.contains(options)) return;
  layout.options = options;
  layout.first = 0;
}

// Cells matter only for telling columns apart, so each line may have a separator of its own.
formats::Rows layout_cells(std::vector<formats::Line> lines, LayoutRows& layout) {
  for (const formats::Line& line : lines) read_game_comment(line, layout);
  std::erase_if(lines, is_layout_remark);
  formats::strip_labels(lines, layout.notes);
  formats::Rows rows;
  for (formats::Line line : lines) {
    line.text = line.text.substr(0, line.text.find(" # "));
    const std::size_t at = line.text.find_first_of("\t;,|");
    const std::string_view separator = at == std::string_view::npos ? "," : line.text.substr(at, 1);
    std::ranges::move(formats::split_rows({&line, 1}, separator), std::back_inserter(rows));
  }
  return rows;
}

formats::Rows layout_cells(const formats::Node& root, LayoutRows& layout) {
  const formats::Node* cards = &root;
  if (root.kind == formats::Node::Kind::object) {
    cards = root.find({"layout", "cards"});
    const formats::Node* const parameters = root.find({"parameters"});
    if (const auto* const options =
            (parameters != nullptr ? *parameters : root).find({"options"})) {
      const std::int64_t count = formats::whole_number(options->text).value_or(0);
      if (!Range{2, most_options_or_features}.contains(count)) {
        throw formats::Fault{options->line, std::format("\"options\" must be from 2 to {}",
                                                        most_options_or_features)};
      }
      layout.options = count;
    }
    if (root.find({"answer"}) != nullptr) layout.first = 0;
  }
  if (cards == nullptr || cards->kind != formats::Node::Kind::list) {
    throw formats::Fault{root.line,
                         R"(the object has no array of cards under "layout" or "cards")"};
  }
  return formats::rows_of(*cards);
}

void add_layout_rows(const formats::Rows& rows, bool is_list, LayoutRows& layout) {
  std::vector<std::string> heading;
  std::vector<bool> is_label;
  for (const formats::Row& cells : rows) {
    const std::vector<std::string>& fields = cells.cells;
    if (!is_list && (fields == heading || layout_words(join(fields, " ")).empty())) continue;
    if (cells.line == 0 || (!is_list && layout.rows.empty() && is_layout_heading(fields))) {
      if (!is_list)
        layout.notes.push_back(std::format("line {} was read as a heading", cells.line));
      heading = fields;
      is_label = label_columns(fields);
      layout.has_count_column = std::ranges::any_of(fields, [](const std::string& field) {
        return formats::is_among(field, "number|count|quantity");
      });
      continue;
    }
    LayoutRow row{is_list ? std::format("card {}", layout.rows.size() + 1)
                          : std::format("line {}", cells.line)};
    for (std::size_t column = 0; column < fields.size(); ++column) {
      if (column < is_label.size() && is_label[column]) continue;
      std::ranges::move(layout_words(fields[column]), std::back_inserter(row.words));
    }
    if (is_list && row.words.empty()) throw formats::Fault{cells.line, row.place + " is empty"};
    if (!row.words.empty()) layout.rows.push_back(std::move(row));
  }
}

}  // namespace

bool is_digits(std::string_view word) {
  return !word.empty() && std::ranges::all_of(word, is_ascii_digit);
}

LayoutRows split_layout(std::string_view bytes, std::string_view source,
                        const std::string& charset) try {
  formats::Document document = formats::open_document(std::string(bytes), source, charset);
  LayoutRows layout;
  const auto root = formats::parse_nested_lists(document.text);
  // "(0, 1, 2, 1)" alone is one card.
  const bool is_list =
      root && (root->holds_nested() || root->kind == formats::Node::Kind::object ||
               std::ranges::none_of(root->items, [](auto& item) { return item.text.size() == 1; }));
  if (!document.sheets.empty()) {
    add_layout_rows(formats::longest_sheet(document), false, layout);
  } else {
    add_layout_rows(is_list ? layout_cells(*root, layout)
                            : layout_cells(formats::split_lines(document.text), layout),
                    is_list, layout);
  }
  std::ranges::move(document.remarks, std::back_inserter(layout.notes));
  return layout;
} catch (const formats::Fault& fault) {
  formats::throw_error(fault, source);
}

}  // namespace decksat::set_game
