#include "set/formats/layout_rows.hpp"

#include <algorithm>
#include <array>
#include <format>

#include "formats/cells.hpp"
#include "formats/decoration.hpp"
#include "formats/unicode.hpp"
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
  constexpr std::array<std::string_view, 9> labels{"id", "card", "index",    "row",  "no",
                                                   "#",  "name", "position", "label"};
  const RowWords words = layout_words(heading);
  return words.empty() || std::ranges::count(labels, words.back()) > 0;
}

// Cells matter only for telling columns apart, so each line may have a separator of its own.
std::vector<std::string> layout_fields(formats::Line line) {
  line.text = line.text.substr(0, line.text.find(" # "));
  const std::size_t at = line.text.find_first_of("\t;,|");
  const char separator = at == std::string_view::npos ? ',' : line.text[at];
  return formats::split_rows(std::span(&line, 1), separator).at(0).cells;
}

bool is_layout_remark(const formats::Line& line) {
  constexpr std::array<std::string_view, 7> spreadsheet_errors{
      "#N/A", "#VALUE!", "#REF!", "#DIV/0!", "#NAME?", "#NUM!", "#NULL!"};
  const std::string_view text = trimmed(line.text);
  const std::string_view first_cell = text.substr(0, text.find_first_of(",;\t"));
  const bool is_cell = (first_cell == "#" && text.size() > 1) ||
                       std::ranges::count(spreadsheet_errors, first_cell) > 0;
  return (text.starts_with('#') && !is_cell) || text.starts_with("//") || text.starts_with("```") ||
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

LayoutRows split_layout_lines(std::vector<formats::Line> lines) {
  LayoutRows layout;
  for (const formats::Line& line : lines) read_game_comment(line, layout);
  std::erase_if(lines, is_layout_remark);
  formats::strip_labels(lines, layout.notes);
  std::vector<std::string> heading;
  std::vector<bool> is_label;
  for (const formats::Line& line : lines) {
    const std::vector<std::string> fields = layout_fields(line);
    if (fields == heading || layout_words(line.text).empty()) continue;
    if (layout.rows.empty() && is_layout_heading(fields)) {
      layout.notes.push_back(std::format("line {} was read as a heading", line.number));
      heading = fields;
      is_label = label_columns(fields);
      continue;
    }
    LayoutRow row{std::format("line {}", line.number)};
    for (std::size_t column = 0; column < fields.size(); ++column) {
      if (column < is_label.size() && is_label[column]) continue;
      std::ranges::move(layout_words(fields[column]), std::back_inserter(row.words));
    }
    if (!row.words.empty()) layout.rows.push_back(std::move(row));
  }
  return layout;
}

std::string text_of_json_card(const json::value& card) {
  std::string text;
  if (const json::object* const named = card.if_object()) {
    for (const auto& entry : *named) {
      if (!names_label_column(entry.key())) text += text_of_json_card(entry.value()) + ' ';
    }
  } else if (const json::array* const listed = card.if_array()) {
    for (const json::value& option : *listed) text += text_of_json_card(option) + ' ';
  } else if (card.is_double()) {
    text = std::format("{}", card.get_double());
  } else {
    text = card.is_string() ? std::string(card.get_string()) : json::serialize(card);
  }
  return text;
}

// The same keys in another order must give the same card.
json::value in_order_of(const json::value& card, const json::value& model) {
  if (!card.is_object() || !model.is_object()) return card;
  json::object ordered;
  for (const auto& entry : model.get_object()) {
    if (const auto* const found = card.get_object().if_contains(entry.key())) {
      ordered[entry.key()] = *found;
    }
  }
  ordered.insert(card.get_object().begin(), card.get_object().end());
  return ordered;
}

LayoutRows split_layout_json(const json::value& root, std::string_view source) {
  LayoutRows layout;
  const json::value* cards = &root;
  if (const json::object* const object = root.if_object()) {
    cards = object->if_contains(object->contains("layout") ? "layout" : "cards");
    const json::object& about =
        object->contains("parameters") ? object_at(*object, "parameters") : *object;
    if (about.contains("options")) {
      layout.options = integer_at(about, "options", {2, most_options_or_features});
    }
    if (object->contains("answer")) layout.first = 0;
  }
  if (cards == nullptr || !cards->is_array()) {
    throw Error(std::format("{} has no array of cards under \"layout\" or \"cards\"", source));
  }
  for (const json::value& card : cards->get_array()) {
    LayoutRow row{std::format("card {}", layout.rows.size() + 1),
                  layout_words(text_of_json_card(in_order_of(card, cards->get_array()[0])))};
    if (row.words.empty()) throw Error(std::format("{}, {}: it is empty", source, row.place));
    layout.rows.push_back(std::move(row));
  }
  return layout;
}

}  // namespace

bool is_digits(std::string_view word) {
  return !word.empty() && std::ranges::all_of(word, is_ascii_digit);
}

LayoutRows split_layout(std::string_view bytes, std::string_view source) try {
  const std::string text = decode_text(std::string(bytes), source).text;
  const std::vector<formats::Line> lines = formats::split_lines(text);
  const auto first = std::ranges::find_if_not(lines, is_layout_remark);
  const std::string_view opening = first == lines.end() ? "" : trimmed(first->text);
  if (!opening.starts_with('[') && !opening.starts_with('{')) return split_layout_lines(lines);
  const auto last = std::find_if_not(lines.rbegin(), lines.rend(), is_layout_remark);
  boost::system::error_code failure;
  const json::value root = json::parse(std::string_view(opening.begin(), last->text.end()), failure,
                                       {}, {.allow_comments = true, .allow_trailing_commas = true});
  if (!failure) return split_layout_json(root, source);
  // A list on each line, as Python prints them, is no JSON document.
  if (std::ranges::count(opening, '[') == 1 && std::ranges::count(opening, ']') == 1) {
    return split_layout_lines(lines);
  }
  throw Error(std::format("{} is not valid JSON: {}", source, failure.message()));
} catch (const formats::Fault& fault) {
  throw Error(std::format("{}, line {}: {}", source, fault.line, fault.cause));
}

}  // namespace decksat::set_game
