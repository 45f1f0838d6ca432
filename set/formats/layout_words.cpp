#include "set/formats/layout_words.hpp"

#include <algorithm>
#include <utility>

#include "formats/text/lines.hpp"
#include "formats/text/nested_lists.hpp"
#include "formats/text/unicode.hpp"
#include "formats/text/words.hpp"
#include "support/text.hpp"

namespace decksat::set_game {
namespace {

using formats::Node;

// Whether the punctuation at the start of `text` is part of a word, as in "1R~", "-2" and "2.0".
bool belongs_to_word(std::string_view text, std::string_view word_so_far) {
  const formats::Character next = formats::first_character(text.substr(1));
  const bool precedes_digit = next.kind == formats::CharacterKind::digit;
  if (text[0] == '.') return precedes_digit && formats::is_whole(word_so_far);
  if (text[0] == '-') return precedes_digit && word_so_far.empty();
  if (text[0] == '+') return !word_so_far.empty() && !next.is_in_word();
  return std::string_view("~^$@%&*=#").find(text[0]) != std::string_view::npos;
}

std::vector<Word> cut_into_words(std::string_view line) {
  const std::string text = normalized(line) + " ";
  std::vector<Word> words;
  Word word;
  bool is_quoted = false;
  for (std::string_view rest = text, piece; !rest.empty(); rest.remove_prefix(piece.size())) {
    const formats::TextPiece next = formats::first_piece(rest);
    piece = next.text;
    if (next.is_word || belongs_to_word(rest, word.text)) {
      word.text += piece;
      continue;
    }
    // Data frames write 2 as 2.0.
    if (word.text.ends_with(".0")) word.text.resize(word.text.size() - 2);
    if (!word.text.empty()) words.push_back(std::exchange(word, {.column = word.column}));
    if (piece == "\"") is_quoted = !is_quoted;
    if (piece != "\"" && (piece != " " || !word.gap.ends_with("  "))) word.gap += piece;
    if (!is_quoted && piece.find_first_of("\t,;|") == 0) ++word.column;
  }
  return words;
}

// What `set free` and `set find` print states its game, as the cards may not show every option.
void take_stated_options(std::string_view text, int line, LayoutHints& hints) {
  const std::int64_t options = formats::whole_number(text).value_or(0);
  if (options < 2 || options > most_options_or_features)
    throw formats::Fault{line, quote(text) + " is no number of options"};
  hints.options = hints.options.value_or(options);
}

// A row of one cell for each line that is no comment.
formats::Rows rows_of_text(std::string_view text, LayoutHints& hints) {
  std::vector<formats::Line> lines = formats::split_lines(text);
  formats::drop_rules(lines);
  formats::strip_bullets(lines);
  formats::Rows rows;
  for (const formats::Line& line : lines) {
    const std::string_view content = trimmed(line.text);
    if (content.starts_with("# -p ") && content.find(" -d ") != std::string_view::npos) {
      take_stated_options(split(content, ' ')[2], line.number, hints);
      hints.first = hints.first.value_or(0);
    }
    // The heading "#" and a spreadsheet's error such as "#N/A" are cells.
    const std::string_view cell = content.substr(0, content.find_first_of(",;\t"));
    const bool is_error = cell == "#N/A" || cell.ends_with('!') || cell.ends_with('?');
    const bool is_cell = (is_error || cell != content) && cell.find(' ') == std::string_view::npos;
    const bool is_comment = content.starts_with('#') && !is_cell;
    if (is_comment || content.starts_with("//") || content.starts_with("sep=")) continue;
    const std::string kept(line.text.substr(0, line.text.find(" # ")));
    if (std::ranges::count(kept, '"') % 2 != 0)
      throw formats::Fault{line.number, "a quotation mark is not closed; is the file cut off?"};
    rows.push_back({line.number, {kept}, line.after_gap});
  }
  return rows;
}

formats::Rows rows_of_tree(const Node& root, LayoutHints& hints) {
  const Node* const parameters = root.find({"parameters"});
  if (const Node* const options = (parameters != nullptr ? *parameters : root).find({"options"}))
    take_stated_options(options->text, options->line, hints);
  if (root.find({"answer", "places"}) != nullptr) hints.first = hints.first.value_or(0);
  const Node* const cards = root.kind == Node::Kind::list ? &root : root.find({"layout", "cards"});
  if (cards == nullptr || cards->kind != Node::Kind::list)
    throw formats::Fault{root.line,
                         R"(the object has no array of cards under "layout" or "cards")"};
  return formats::rows_of(*cards);
}

}  // namespace

LayoutWords read_layout_words(formats::Document& document, LayoutHints& hints) {
  const auto root = formats::parse_nested_lists(document.text);
  // A flat list such as "(0, 1, 2, 1)" is read as a line of text.
  LayoutWords layout{.is_list = root && (root->holds_nested() || root->kind != Node::Kind::list)};
  const formats::Rows rows = !document.sheets.empty() ? formats::longest_sheet(document)
                             : layout.is_list         ? rows_of_tree(*root, hints)
                                                      : rows_of_text(document.text, hints);
  int cards = 0;
  for (const formats::Row& row : rows) {
    const std::string text = join(row.cells, "\t");
    WordLine line{row.line, cut_into_words(text), row.after_gap, trimmed(text).ends_with(':')};
    if (layout.is_list && line.words.empty()) throw formats::Fault{row.line, "a card is empty"};
    if (layout.is_list && row.line > 0) line.number = ++cards;
    if (!line.words.empty()) layout.lines.push_back(std::move(line));
  }
  return layout;
}

}  // namespace decksat::set_game
