#include "formats/decks/cutting.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <ranges>
#include <set>

#include "formats/decks/fit.hpp"
#include "formats/text/cells.hpp"
#include "formats/text/unicode.hpp"
#include "formats/text/words.hpp"
#include "support/text.hpp"

namespace decksat::formats {
namespace {

constexpr auto absent = std::string_view::npos;
constexpr std::size_t longest_label = 60;
// Enough to tell the punctuation of a line by, which may be as long as the file.
constexpr std::size_t sampled_bytes = 2000;
constexpr std::string_view opening_brackets = "([{";
constexpr std::string_view closing_brackets = ")]}";

// The likelier first. Line breaks separate only within a cell.
constexpr std::array<Separator, 7> usual_separators{{{"\n", "line breaks"},
                                                     {"\t", "tabs"},
                                                     {";", "semicolons"},
                                                     {",", "commas"},
                                                     {"|", "bars"},
                                                     {" ", "spaces"},
                                                     {"  ", "runs of spaces"}}};

std::span<const Line> sample_of(std::span<const Line> lines) {
  return lines.first(std::min(lines.size(), sampled_rows));
}

bool is_one_of(std::string_view mark, std::string_view bytes) {
  return mark.size() == 1 && bytes.find(mark) != absent;
}

// Quotation marks, blanks and the usual separators have a meaning of their own.
bool may_enclose(const Character& mark) {
  return mark.kind == CharacterKind::punctuation && !is_one_of(mark.text, "\"'?,;|") &&
         mark.text != "、" && mark.text != "，";
}

std::vector<std::string_view> between_spaces(std::string_view text) {
  std::vector<std::string_view> cells = split(text.substr(0, sampled_bytes), ' ');
  std::erase(cells, "");
  return cells;
}

std::string_view without_list_end(std::string_view text) {
  return text.substr(0, text.find_last_not_of(",; ") + 1);
}

bool starts_like_comment(const Line& line) {
  const std::string_view text = trimmed(line.text);
  const std::string_view start = text.substr(0, text.find(' '));
  return (start.starts_with('#') || start.starts_with("//")) &&
         start.find_first_not_of("#/") == absent;
}

// A line, cut after the first `mark`.
struct LabelCut {
  std::string_view label;
  std::string_view rest;

  bool is_spaced() const { return rest.begin() != label.end(); }
};

std::optional<LabelCut> cut_after(std::string_view text, std::string_view mark) {
  text = trimmed(text);
  const std::size_t start = text.substr(0, longest_label).find(mark);
  if (start == absent) return std::nullopt;
  const std::string_view before = text.substr(0, start);
  if (std::ranges::count(before, '"') % 2 == 1) return std::nullopt;
  std::size_t end = start;
  while (text.substr(end).starts_with(mark)) end += mark.size();
  // These are part of many names, as in "yo-yo" and "owl.png".
  const bool is_in_name = is_one_of(mark, ".-_/&+#*") && start > 0 && !is_whole(trimmed(before)) &&
                          first_character(text.substr(end)).kind != CharacterKind::space;
  if (is_in_name) return std::nullopt;
  return LabelCut{text.substr(0, end), trimmed(text.substr(end))};
}

// Whether one line is enough to show that it has a label: "Ann: ", "3. " or an enclosing bracket.
bool is_evident(const LabelCut& cut, std::string_view mark) {
  const std::size_t bracket = opening_brackets.find(mark);
  if (bracket != absent) return without_list_end(cut.rest).ends_with(closing_brackets[bracket]);
  return mark == "：" || (cut.is_spaced() && (is_one_of(mark, ":=") || number_in(cut.label))) ||
         (mark == ":" && number_in(cut.label) && !is_whole(cut.label.substr(0, 1)));
}

// A mark ends labels if most lines have it once, and what it ends is the same on all of them or
// differs on all. Then this splits those labels off.
bool split_labels_at(std::string_view mark, CardLines& text) {
  const std::span<const Line> sample = sample_of(text.lines);
  std::map<std::string_view, std::size_t> labels;
  std::size_t labelled = 0;
  std::size_t set_off = 0;
  for (const Line& line : sample) {
    const auto cut = cut_after(line.text, mark);
    if (!cut || words_in(cut->rest.substr(0, longest_label)).empty()) continue;
    if ((sample.size() < 3 || is_one_of(mark, opening_brackets)) && !is_evident(*cut, mark))
      continue;
    const bool is_bracket = first_character(mark).is_bracket();
    const std::string again =
        std::string(mark) + (cut->is_spaced() && !is_one_of(mark, opening_brackets) ? " " : "");
    if (cut->rest.find(again) != absent) continue;
    set_off += cut->is_spaced() || is_bracket || mark == "：" ? 1 : 0;
    ++labels[cut->label];
    ++labelled;
  }
  if (2 * labelled < sample.size() || (labelled < 3 && labelled + 1 < sample.size())) return false;
  const auto [usual, times] =
      *std::ranges::max_element(labels, {}, [](auto& at) { return at.second; });
  const bool is_constant = times > 1 && 4 * times >= 3 * labelled;
  // What most lines start with may be part of a name, as in "-1", unless something sets it off.
  if (is_constant && 2 * set_off <= labelled) return false;
  if (is_constant && !first_character(mark).is_bracket() &&
      times < std::min<std::size_t>(sample.size(), 4))
    return false;
  if (!is_constant && 4 * labels.size() < 3 * labelled) return false;
  text.labels.resize(text.lines.size());
  for (std::size_t place = 0; place < text.lines.size(); ++place) {
    const auto cut = cut_after(text.lines[place].text, mark);
    if (!cut || (is_constant && cut->label != usual && !cut->label.starts_with(usual))) continue;
    text.labels[place] += cut->label;
    text.lines[place].text = cut->rest;
  }
  return true;
}

// Tries the marks near the start of a line that is likely to be a card.
bool split_labels(CardLines& text) {
  const std::span<const Line> sample = sample_of(text.lines);
  const std::size_t middle = sample.size() / 2;
  for (const Line& line :
       sample.subspan(middle - std::min<std::size_t>(middle, 1)) | std::views::take(3)) {
    std::string_view rest = trimmed(line.text).substr(0, longest_label);
    for (bool is_first = true; !rest.empty() && !is_one_of(rest.substr(0, 1), ",;|\t");
         is_first = false) {
      const Character next = first_character(rest);
      rest.remove_prefix(next.text.size());
      const bool may_be_bullet = is_first && next.kind == CharacterKind::sign && sample.size() > 3;
      if ((may_enclose(next) || may_be_bullet) && split_labels_at(next.text, text)) return true;
    }
  }
  return false;
}

// Drops a bracket or full stop that most lines have at their end, and nowhere else.
bool drop_line_ends(CardLines& text) {
  const std::span<const Line> sample = sample_of(text.lines);
  std::map<std::string_view, std::size_t> ends;
  for (const Line& line : sample) {
    const std::string_view content = without_list_end(line.text);
    const Character last = last_character(content);
    const bool is_once = content.find(last.text) + last.text.size() == content.size();
    if ((last.is_bracket() || last.text == "." || last.text == "。") && is_once) ++ends[last.text];
  }
  const auto usual =
      std::ranges::find_if(ends, [&](auto& end) { return 2 * end.second >= sample.size(); });
  if (usual == ends.end() || (usual->second < 3 && text.labels.empty())) return false;
  const std::string_view mark = usual->first;
  for (Line& line : text.lines) {
    std::string_view content = without_list_end(line.text);
    if (!content.ends_with(mark)) continue;
    while (content.ends_with(mark)) content.remove_suffix(mark.size());
    line.text = trimmed(content);
  }
  return true;
}

// Whether the separator stands between two cells of the line.
bool divides(std::string_view separator, std::string_view text) {
  text = separator == "  " ? trimmed(text) : text;
  text = text.substr(
      0, text.find_last_not_of(separator.size() == 1 ? std::string{separator[0], ' '} : " ") + 1);
  bool is_quoted = false;
  for (; !text.empty(); text.remove_prefix(1)) {
    if (text[0] == '"') is_quoted = !is_quoted;
    // R labels a row "[1,]".
    const std::size_t end = text[0] == '[' && !is_quoted ? text.substr(0, 8).find(']') : absent;
    if (end != absent && end + 1 < text.size()) text.remove_prefix(end);
    if (text[0] == separator[0] && !is_quoted && text.starts_with(separator)) return true;
  }
  return false;
}

// What stands between two words on most lines, be it " ~ " or a no-break space, but for the usual
// separators.
std::vector<std::string_view> common_gaps(std::span<const Line> lines) {
  constexpr std::size_t most_gaps = 4;
  std::map<std::string_view, std::set<const Line*>> lines_with;
  for (const Line& line : lines) {
    const std::vector<std::string_view> words = words_in(line.text.substr(0, sampled_bytes));
    for (std::size_t place = 1; place < words.size(); ++place) {
      std::string_view gap(words[place - 1].end(), words[place].begin());
      if (gap.find_first_of("\"'") != absent) gap = gap.substr(gap.find_first_of("\"'") + 1);
      lines_with[gap.substr(0, gap.find_first_of("\"'"))].insert(&line);
    }
  }
  std::vector<std::string_view> common;
  for (const auto& [gap, found] : lines_with) {
    const bool is_usual =
        gap.find_first_not_of(' ') == absent || gap.find_first_of(",;|\t") != absent;
    if (!is_usual && 2 * found.size() > lines.size() && common.size() < most_gaps)
      common.push_back(gap);
  }
  std::ranges::stable_partition(common, [](auto gap) { return !is_one_of(gap, "._"); });
  return common;
}

// A line that is much longer than a card stays whole, as it may be a title.
void cut_into_characters(Rows& rows) {
  std::vector<std::size_t> sizes;
  for (const Row& row : rows) sizes.push_back(row.cells[0].size());
  std::ranges::sort(sizes);
  for (Row& row : rows) {
    const std::string& text = row.cells[0];
    const bool is_short = text.size() <= std::min(2 * sizes[sizes.size() / 2], sampled_bytes);
    if (is_short && text.find(' ') == absent) row.cells = graphemes(text);
  }
}

}  // namespace

// A symbol may be called "#". Then it is on several lines, which are like the others. A card that
// was commented out has one cell more than those.
void drop_comments(std::vector<Line>& lines) {
  std::set<std::string_view> known{"#"};
  std::set<std::size_t> sizes;
  std::ptrdiff_t uses_as_symbol = 0;
  for (const Line& line : sample_of(lines)) {
    if (starts_like_comment(line)) continue;
    const std::vector<std::string_view> cells = between_spaces(line.text);
    known.insert(cells.begin(), cells.end());
    sizes.insert(cells.size());
    uses_as_symbol += std::ranges::count(cells, "#");
  }
  const auto is_like_a_card = [&](const Line& line) {
    if (!starts_like_comment(line)) return false;
    const std::vector<std::string_view> cells = between_spaces(line.text);
    return cells.size() > 1 && sizes.contains(cells.size()) &&
           std::ranges::all_of(cells, [&](auto cell) { return known.contains(cell); });
  };
  uses_as_symbol += std::ranges::count_if(lines, is_like_a_card);
  const auto is_comment = [&](const Line& line) {
    return starts_like_comment(line) && (uses_as_symbol < 2 || !is_like_a_card(line));
  };
  for (std::size_t place = 1; place < lines.size(); ++place) {
    if (lines[place - 1].after_gap && is_comment(lines[place - 1])) lines[place].after_gap = true;
  }
  std::erase_if(lines, is_comment);
}

std::optional<CardLines> with_labels_apart(CardLines text) {
  constexpr int most_marks = 4;
  if (text.lines.empty()) return std::nullopt;
  int marks = 0;
  while (marks < most_marks && split_labels(text)) ++marks;
  for (int ends = 0; ends < most_marks && drop_line_ends(text); ++ends) ++marks;
  return marks > 0 ? std::optional(std::move(text)) : std::nullopt;
}

std::optional<CardLines> with_brackets_apart(const CardLines& text) {
  const auto has_several = [](const Line& line) {
    return line.text.find_first_of(closing_brackets) < line.text.find_last_of(opening_brackets) &&
           line.text.find_last_of(opening_brackets) != absent;
  };
  if (2 * std::ranges::count_if(text.lines, has_several) < std::ssize(text.lines))
    return std::nullopt;
  CardLines pieces;
  for (const Line& line : text.lines) {
    for (std::string_view rest = line.text; !rest.empty();) {
      const std::string_view piece = rest.substr(0, rest.find_first_of("()[]{}"));
      rest.remove_prefix(std::min(piece.size() + 1, rest.size()));
      if (!words_in(piece).empty()) pieces.lines.push_back({line.number, trimmed(piece)});
      require_at_most(pieces.lines.size(), most_rows, "card", line.number);
    }
  }
  return pieces.lines.empty() ? std::nullopt : std::optional(std::move(pieces));
}

std::vector<Separator> likely_separators(std::span<const Line> lines) {
  lines = sample_of(lines);
  std::vector<Separator> found(usual_separators.begin(), usual_separators.end());
  for (const std::string_view gap : common_gaps(lines)) {
    // In "a - b" the spaces only pad the separator, but "- -" are cells of a matrix.
    const std::string twice = std::string(gap) + std::string(trimmed(gap));
    const auto has_twice = [&](const Line& line) { return line.text.find(twice) != absent; };
    const bool is_padded =
        gap.starts_with(' ') && gap.ends_with(' ') && std::ranges::none_of(lines, has_twice);
    found.insert(is_padded ? std::ranges::find(found, " ", &Separator::text) : found.end(),
                 {gap, "other marks"});
  }
  std::erase_if(found, [&](const Separator& separator) {
    const auto is_divided = [&](const Line& line) { return divides(separator.text, line.text); };
    return separator.text != " " &&
           2 * std::ranges::count_if(lines, is_divided) < std::ssize(lines);
  });
  const auto spaced = std::ranges::count_if(
      lines, [](const Line& line) { return trimmed(line.text).find(' ') != absent; });
  if (2 * spaced < std::ssize(lines) && found.size() == 1) found.push_back(between_characters);
  if (found.front().text == " ") found.push_back(whole_lines);
  return found;
}

Grid cut_into_cells(const CardLines& text, std::string_view separator) {
  Rows rows = split_rows(text.lines, separator.empty() ? whole_lines.text : separator);
  if (separator.empty()) cut_into_characters(rows);
  Grid grid{.has_labels = !text.labels.empty(),
            .has_columns = !trimmed(separator).empty() || separator == "\t"};
  if (!grid.has_labels) {
    grid.rows = std::move(rows);
    return grid;
  }
  auto next = rows.begin();
  for (std::size_t place = 0; place < text.lines.size(); ++place) {
    const Line& line = text.lines[place];
    const bool has_cells = next != rows.end() && next->line == line.number;
    if (!has_cells && text.labels[place].empty()) continue;
    Row& row = grid.rows.emplace_back(has_cells ? std::move(*next++)
                                                : Row{line.number, {}, line.after_gap});
    row.cells.insert(row.cells.begin(), text.labels[place]);
  }
  return grid;
}

}  // namespace decksat::formats
