#include "set/formats/layout_words.hpp"

#include <algorithm>
#include <format>
#include <map>
#include <set>

#include "formats/document.hpp"
#include "formats/text/lines.hpp"
#include "formats/text/nested_lists.hpp"
#include "formats/text/unicode.hpp"
#include "formats/text/words.hpp"
#include "set/formats/shop_words.hpp"
#include "support/text.hpp"

namespace decksat::set_game {
namespace {

using formats::Node;

// Signs such as "~" are separators too, so those that differ between rows would be lost options.
void require_same_signs(std::span<const formats::Line> lines) {
  constexpr std::string_view signs = "~^$@%&*+=#!?<>\\";
  std::map<std::string, std::vector<int>> lines_by_signs;
  for (const formats::Line& line : lines) {
    std::string found;
    for (const char sign : signs) {
      if (line.text.find(sign) != std::string_view::npos) found += sign;
    }
    lines_by_signs[found].push_back(line.number);
  }
  std::erase_if(lines_by_signs, [](const auto& entry) { return entry.second.size() < 2; });
  if (lines_by_signs.size() < 2) return;
  const auto& [found, numbers] = *lines_by_signs.rbegin();
  throw formats::Fault{numbers[0], quote(found) +
                                       " is on some cards only; write options as "
                                       "letters, digits, words or emoji"};
}

// Puts back what belongs to a number: the sign of "-2", and the ".0" that data frames write.
void mend_numbers(std::vector<Word>& words) {
  const auto is_after_point = [](const Word& word) { return word.separator == "."; };
  const bool has_other_separator =
      std::any_of(words.begin() + 1, words.end(), std::not_fn(is_after_point));
  std::vector<Word> mended;
  for (Word& word : words) {
    const bool is_number = is_digits(word.text);
    if (is_number && has_other_separator && word.text == "0" && is_after_point(word) &&
        !mended.empty() && is_digits(mended.back().text))
      continue;
    if (is_number && word.separator.ends_with('-') && (word.separator != "-" || mended.empty())) {
      word.separator.pop_back();
      word.text.insert(0, "-");
    }
    mended.push_back(std::move(word));
  }
  words = std::move(mended);
}

std::vector<Word> words_in(std::string_view line) {
  const std::string text = normalized(line);
  std::vector<Word> words;
  Word next;
  bool is_quoted = false;
  for (std::string_view rest = text; !rest.empty();) {
    const auto [piece, is_word] = formats::first_piece(rest);
    rest.remove_prefix(piece.size());
    if (is_word) {
      next.text = piece;
      words.push_back(std::exchange(next, {.column = next.column}));
    } else if (piece == "\"") {
      is_quoted = !is_quoted;
    } else if (piece != "'" && (piece != " " || !next.separator.ends_with("  "))) {
      next.separator += piece;
      if (!is_quoted && piece.find_first_of("\t,;|") == 0) ++next.column;
    }
  }
  if (!words.empty()) mend_numbers(words);
  return words;
}

// `set free` heads its cards with a line such as "# -p 4 -d 3", as they may not show every option.
void read_game_comment(std::string_view line, LayoutHints& hints) {
  const auto words = split(line, ' ');
  if (words.size() != 5 || words[0] != "#" || words[1] != "-p" || words[3] != "-d") return;
  const std::int64_t options = formats::whole_number(words[2]).value_or(0);
  const std::int64_t features = formats::whole_number(words[4]).value_or(0);
  if (options < 2 || features < 1 || std::max(options, features) > most_options_or_features) return;
  hints.options = hints.options.value_or(options);
  hints.features = hints.features.value_or(features);
  hints.first = hints.first.value_or(0);
}

// Such as "#N/A" and "#REF!".
bool has_spreadsheet_error(std::string_view line) {
  const std::string_view rest = line.substr(std::min(line.find('#'), line.size()));
  const std::string_view name = rest.substr(0, rest.find_first_of(",;\t\" "));
  return name == "#N/A" || (name.size() > 3 && (name.ends_with('!') || name.ends_with('?')) &&
                            case_folded(name) != name);
}

// "#" alone heads a column.
bool is_layout_comment(std::string_view line) {
  const bool is_cell = line.find_first_of(",;\t") == 1 || has_spreadsheet_error(line);
  return (line.starts_with('#') && !is_cell) || line.starts_with("//") || line.starts_with("sep=");
}

void add_word_row(std::string_view text, int line, bool after_gap, WordRows& rows,
                  std::vector<bool>& gaps) {
  if (has_spreadsheet_error(text)) throw formats::Fault{line, "a cell shows a spreadsheet's error"};
  std::vector<Word> words = words_in(text);
  if (words.empty()) return;
  rows.push_back({std::format("line {}", line), std::move(words), trimmed(text).ends_with(':')});
  gaps.push_back(after_gap);
}

WordRows rows_of_document(formats::Document& document, LayoutHints& hints) {
  WordRows rows;
  std::vector<bool> gaps;
  if (!document.sheets.empty()) {
    for (const formats::Row& row : formats::longest_sheet(document))
      add_word_row(join(row.cells, "\t"), row.line, row.after_gap, rows, gaps);
  }
  std::vector<formats::Line> lines = formats::split_lines(document.text);
  formats::drop_rules(lines);
  for (const formats::Line& line : lines) read_game_comment(line.text, hints);
  std::erase_if(lines, [](const auto& line) { return is_layout_comment(trimmed(line.text)); });
  for (auto& [number, text, after_gap] : lines) {
    text = text.substr(0, text.find(" # "));
    if (std::ranges::count(text, '"') % 2 != 0)
      throw formats::Fault{number, "a quotation mark is not closed; is the file cut off?"};
    add_word_row(text, number, after_gap, rows, gaps);
  }
  require_same_signs(lines);
  if (rows.size() < 2) return rows;
  const auto gap_count = std::count(gaps.begin() + 1, gaps.end(), true);
  if (gap_count > 2 || (gap_count == 2 && rows.size() == 3)) return rows;
  rows.front().stands_apart = gaps[1];
  rows.back().stands_apart = gaps.back();
  return rows;
}

// The answers of `set free` and `set find` state their game.
const Node& cards_of_object(const Node& root, LayoutHints& hints) {
  const Node* const parameters = root.find({"parameters"});
  if (const Node* const options = (parameters != nullptr ? *parameters : root).find({"options"})) {
    const std::int64_t count = formats::whole_number(options->text).value_or(0);
    if (!Range{2, most_options_or_features}.contains(count)) {
      throw formats::Fault{
          options->line, std::format("\"options\" must be from 2 to {}", most_options_or_features)};
    }
    hints.options = hints.options.value_or(count);
  }
  if (root.find({"answer", "places"}) != nullptr) hints.first = hints.first.value_or(0);
  const Node* cards = root.find({"layout", "cards"});
  if (cards == nullptr && std::ranges::count_if(root.items, &Node::is_nested) == 1)
    cards = &*std::ranges::find_if(root.items, &Node::is_nested);
  if (cards != nullptr && cards->kind == Node::Kind::list) return *cards;
  throw formats::Fault{root.line, R"(the object has no array of cards under "layout" or "cards")"};
}

LayoutWords words_of_tree(const Node& root, LayoutHints& hints) {
  LayoutWords layout{.is_list = true};
  const Node& cards = root.kind == Node::Kind::object ? cards_of_object(root, hints) : root;
  for (const formats::Row& row : formats::rows_of(cards)) {
    std::vector<Word> words = words_in(join(row.cells, "\t"));
    const std::string place = std::format("card {}", layout.rows.size() + 1);
    if (row.line == 0) {
      layout.heading = std::move(words);
    } else if (words.empty()) {
      throw formats::Fault{row.line, place + " is empty"};
    } else {
      layout.rows.push_back({place, std::move(words)});
    }
  }
  return layout;
}

}  // namespace

LayoutFault::LayoutFault(std::string_view place, std::string_view cause)
    : Error(std::format("{}: {}", place, cause)) {}

LayoutWords read_layout_words(std::string_view bytes, std::string_view source, LayoutHints& hints,
                              std::vector<std::string>& notes) try {
  formats::Document document = formats::open_document(std::string(bytes), source, hints.charset);
  const auto root = formats::parse_nested_lists(document.text);
  // A flat list may hold the options of one card, as "(0, 1, 2, 1)" does.
  const bool is_list =
      root && (root->holds_nested() || root->kind == Node::Kind::object ||
               std::ranges::none_of(root->items, [](auto& item) { return item.text.size() == 1; }));
  LayoutWords layout =
      is_list ? words_of_tree(*root, hints) : LayoutWords{rows_of_document(document, hints)};
  notes = std::move(document.remarks);
  return layout;
} catch (const formats::Fault& fault) {
  formats::throw_error(fault, source);
}

bool is_digits(std::string_view word) {
  return !word.empty() && word.find_first_not_of("0123456789") == std::string_view::npos;
}

std::vector<std::string> characters_of(std::string_view word) {
  if (!is_digits(word)) return graphemes(word);
  std::vector<std::string> digits;
  for (const char digit : word) digits.emplace_back(1, digit);
  return digits;
}

std::vector<std::string> texts_of(std::span<const Word> words) {
  std::vector<std::string> texts(words.size());
  std::ranges::transform(words, texts.begin(), &Word::text);
  return texts;
}

bool are_distinct(const std::vector<std::string>& texts) {
  return std::set(texts.begin(), texts.end()).size() == texts.size();
}

std::size_t code_length(const WordRows& rows, const LayoutHints& hints) {
  // The first rows tell.
  constexpr std::size_t most_rows_sampled = 100;
  std::map<std::size_t, std::vector<std::vector<std::string>>> by_length;
  std::size_t characters = 0;
  for (const WordRow& row : std::span(rows).first(std::min(rows.size(), most_rows_sampled))) {
    for (const Word& word : row.words) {
      std::vector<std::string> letters = characters_of(word.text);
      characters += letters.size();
      by_length[letters.size()].push_back(std::move(letters));
    }
  }
  for (const auto& [length, words] : by_length) {
    if (length < 2 || 3 * length * words.size() < 2 * characters) continue;
    const auto is_number = [](const auto& word) { return is_digits(join(word, "")); };
    if (2 * std::ranges::count_if(words, is_number) > std::ssize(words)) {
      // Ten options fit one digit only when counted from 0.
      const int options = hints.options.value_or(0);
      const bool counts_to_ten = hints.first == 1 || (length == 2 && by_length.contains(1));
      return options > 10 || (options == 10 && counts_to_ten) ? 0 : length;
    }
    if (4 * std::set(words.begin(), words.end()).size() <= 3 * words.size()) return 0;
    // One more than the options, so that a slip is named as one.
    const int most_letters = std::max(hints.options.value_or(0), words.size() < 10 ? 3 : 5) + 1;
    for (std::size_t place = 0; place < length; ++place) {
      std::set<std::string> letters;
      for (const auto& word : words) letters.insert(case_folded(word[place]));
      if (std::ssize(letters) > most_letters) return 0;
    }
    return has_shop_words(rows) ? 0 : length;
  }
  return 0;
}

bool are_mostly_digits(const WordRows& rows) {
  std::int64_t lead = 0;
  for (const WordRow& row : rows) {
    for (const Word& word : row.words) lead += is_digits(word.text) ? 1 : -4;
  }
  return lead > 0;
}

bool has_shop_words(const WordRows& rows) {
  std::int64_t lead = 0;
  for (const WordRow& row : rows) {
    for (const Word& word : row.words) {
      if (!is_digits(word.text)) lead += shop_word(case_folded(word.text)) ? 1 : -1;
    }
  }
  return lead > 0;
}

}  // namespace decksat::set_game
