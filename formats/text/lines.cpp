#include "formats/text/lines.hpp"

#include <algorithm>
#include <format>
#include <set>
#include <utility>

#include "formats/text/unicode.hpp"

namespace decksat::formats {
namespace {

constexpr auto nowhere = std::string_view::npos;

bool is_rule(std::string_view text) {
  text = trimmed(text);
  const bool is_bracket = text == "[" || text == "]" || text == "];";
  const bool has_stroke = text.find("---") != nowhere || text.find("===") != nowhere ||
                          text.find("***") != nowhere || text.find("___") != nowhere;
  return is_bracket || (has_stroke && text.find_first_not_of("-=*_+|: ") == nowhere);
}

std::set<std::string_view> words_of(std::string_view text) {
  constexpr std::string_view breaks = " \t,;|\"";
  std::set<std::string_view> words;
  for (std::size_t start = 0; (start = text.find_first_not_of(breaks, start)) != nowhere;) {
    const std::string_view word = text.substr(start, text.find_first_of(breaks, start) - start);
    words.insert(word);
    start += word.size();
  }
  return words;
}

// A symbol may be "#" or "#ff0000". Then the line shares most of its words with other lines, or a
// separator follows at once.
std::vector<bool> find_comments(std::span<const Line> lines) {
  std::vector<bool> comments;
  for (const Line& line : lines) {
    const std::string_view text = trimmed(line.text);
    comments.push_back(text.starts_with('#') || text.starts_with("//"));
  }
  const auto count = std::ranges::count(comments, true);
  if (count == 0) return comments;
  constexpr std::size_t longest_sampled = 20'000;
  std::set<std::string_view> known;
  std::multiset<std::string_view> in_comments;
  for (std::size_t place = 0; place < std::min<std::size_t>(lines.size(), 1000); ++place) {
    auto words = words_of(lines[place].text.substr(0, longest_sampled));
    if (comments[place]) {
      in_comments.insert(words.begin(), words.end());
    } else {
      known.merge(words);
    }
  }
  for (std::size_t place = 0; place < lines.size(); ++place) {
    if (!comments[place]) continue;
    const auto words = words_of(lines[place].text.substr(0, longest_sampled));
    const std::string_view text = trimmed(lines[place].text);
    const bool is_spaced = text.size() == 1 || text[1] == ' ' || text[1] == '#' || text[1] == '/';
    const auto recurs = [&](std::string_view word) {
      if (known.contains(word)) return true;
      const auto found = in_comments.lower_bound(word);
      const bool repeats = found != in_comments.end() && std::next(found) != in_comments.end() &&
                           *std::next(found) == word;
      return repeats && (!is_spaced || word == "#");
    };
    const auto shared = std::ranges::count_if(words, recurs);
    // Without a '#' among the symbols of other lines, "# 1 2 3" is a card that was commented out.
    const bool is_symbol = !is_spaced || known.contains("#");
    const bool has_cells =
        !is_spaced && words.size() > 1 && text.find_first_of(",;\t") < text.find(' ');
    if (has_cells || (is_symbol && 2 * shared > std::ssize(words))) comments[place] = false;
  }
  return comments;
}

struct Label {
  std::string_view name;
  std::string_view rest;
  bool is_numbered = false;
};

std::optional<Label> find_label(std::string_view text) {
  text = trimmed(text);
  const std::size_t end = text.substr(0, 60).find_first_of(":=.)-,;|\t\"'[({");
  if (end == nowhere || end == 0) return std::nullopt;
  const std::string_view name = trimmed(text.substr(0, end));
  const std::string_view rest = text.substr(end + 1);
  const std::size_t digits = name.find_first_of("0123456789");
  const std::string_view stem = trimmed(name.substr(0, digits));
  const bool is_numbered = digits != nowhere && whole_number(name.substr(digits)) &&
                           (stem.find(' ') == nowhere || stem.ends_with(" #"));
  const bool says_card = is_numbered && case_folded(stem).starts_with("card");
  const bool is_spaced = rest.empty() || rest.starts_with(' ') || rest.starts_with('\t');
  const char mark = text[end];
  bool fits = false;
  if (mark == ':' || mark == '=') {
    fits = is_spaced || says_card || (is_numbered && rest.find(mark) == nowhere);
  } else if (mark == '.' || mark == ')' || mark == '-') {
    fits = is_numbered && is_spaced && (stem.empty() || says_card);
  } else if (mark == '[' || mark == '(' || mark == '{') {
    if (is_numbered && (stem.empty() || says_card)) return Label{name, text.substr(end), true};
  }
  if (!fits) return std::nullopt;
  return Label{name, trimmed(rest), is_numbered};
}

std::string_view without_list_end(std::string_view text) {
  text = trimmed(text);
  if (text.ends_with(',') || text.ends_with(';')) text.remove_suffix(1);
  return trimmed(text);
}

bool opens_list(std::string_view text) {
  return text.starts_with('[') || text.starts_with('(') || text.starts_with('{');
}

bool is_list(std::string_view text) {
  if (!opens_list(text)) return false;
  const char closing = text.front() == '(' ? ')' : static_cast<char>(text.front() + 2);
  // "(0,1) (1,2)" is two symbols, not one list.
  return text.back() == closing && (text.find(closing) >= text.size() - 1 ||
                                    text.find(closing) > text.find_first_of("\"'([{", 1));
}

// How far a line goes: past its end, if a quoted cell that starts on it closes on a later one.
std::size_t line_size(std::string_view text) {
  constexpr std::size_t longest_wrapped_cell = 20'000;
  const auto breaks_cell = [&](std::size_t at) {
    return at >= text.size() || std::string_view(",;\t| \n").find(text[at]) != nowhere;
  };
  std::size_t end = std::min(text.find('\n'), text.size());
  if (text.starts_with("# ")) return end;
  for (std::size_t open = 0; (open = text.substr(0, end).find('"', open)) != nowhere; ++open) {
    if (open > 0 && !breaks_cell(open - 1)) continue;
    const std::string_view reach = text.substr(0, end + longest_wrapped_cell);
    std::size_t close = reach.find('"', open + 1);
    while (close != nowhere && reach.substr(close).starts_with("\"\"")) {
      close = reach.find('"', close + 2);
    }
    if (close == nowhere || (close > end && !breaks_cell(close + 1))) break;
    if (close > end) end = std::min(text.find('\n', close), text.size());
    open = close;
  }
  return end;
}

std::string_view without_bullet(std::string_view text) {
  const std::string_view content = trimmed(text);
  // YAML starts a list within a list with two.
  for (const std::string_view bullet : {"- - ", "- ", "* ", "+ ", "-\t", "•", "◦", "・", "– "}) {
    if (content.starts_with(bullet)) return trimmed(content.substr(bullet.size()));
  }
  return text;
}

}  // namespace

std::vector<Line> split_lines(std::string_view text) {
  std::vector<Line> lines;
  bool after_gap = false;
  for (int number = 1; !text.empty(); ++number) {
    const std::string_view line = text.substr(0, line_size(text));
    text.remove_prefix(std::min(line.size() + 1, text.size()));
    const std::string_view content = trimmed(line);
    if (content.empty()) {
      after_gap = true;
      continue;
    }
    // Tabs at the start are empty cells, which count in a matrix.
    lines.push_back({number, {line.begin(), content.end()}, std::exchange(after_gap, false)});
    require_at_most(lines.size(), most_rows, "line", number);
    number += static_cast<int>(std::ranges::count(line, '\n'));
  }
  return lines;
}

void strip_bullets(std::vector<Line>& lines) {
  const auto bullets = std::ranges::count_if(
      lines, [](const Line& line) { return without_bullet(line.text).size() < line.text.size(); });
  // No symbol of a deck is on so many cards.
  if (4 * bullets < 3 * std::ssize(lines)) return;
  for (Line& line : lines) line.text = without_bullet(line.text);
}

void drop_rules(std::vector<Line>& lines) {
  for (std::size_t place = 1; place < lines.size(); ++place) {
    lines[place].after_gap = lines[place].after_gap || is_rule(lines[place - 1].text);
  }
  std::erase_if(lines, [](const Line& line) { return is_rule(line.text); });
}

void drop_comments(std::vector<Line>& lines) {
  const std::vector<bool> comments = find_comments(lines);
  std::vector<Line> kept;
  bool after_gap = false;
  for (std::size_t place = 0; place < lines.size(); ++place) {
    after_gap = after_gap || lines[place].after_gap;
    if (comments[place]) continue;
    kept.push_back({lines[place].number, lines[place].text, std::exchange(after_gap, false)});
  }
  lines = std::move(kept);
}

bool strip_labels(std::vector<Line>& lines, std::vector<std::string>& remarks) {
  std::vector<std::optional<Label>> labels;
  std::set<std::string_view> names;
  std::size_t numbered = 0;
  for (const Line& line : lines) {
    const auto& label = labels.emplace_back(find_label(line.text));
    if (!label) continue;
    names.insert(label->name);
    if (label->is_numbered) ++numbered;
  }
  const bool by_number = 2 * numbered > lines.size() && 2 * names.size() > lines.size();
  if (!by_number && (lines.size() < 2 || 4 * names.size() < 3 * lines.size())) return false;
  std::vector<Line> kept;
  std::size_t numbered_so_far = 0;
  for (std::size_t place = 0; place < lines.size(); ++place) {
    const auto& label = labels[place];
    // Among numbered cards, another label is a slip; above or below them it starts a note.
    const bool is_inside = numbered_so_far > 0 && numbered_so_far < numbered;
    const bool is_card = label && (label->is_numbered || !by_number || is_inside);
    if (label && label->is_numbered) ++numbered_so_far;
    // A line without a label may be a card that lost it, so it stays.
    if (label && !is_card) {
      remarks.push_back(std::format("line {} has no card's label, so it is not taken as a card",
                                    lines[place].number));
      continue;
    }
    kept.push_back(lines[place]);
    if (is_card) kept.back().text = label->rest;
    if (kept.back().text.empty()) throw Fault{kept.back().number, "no symbol follows the label"};
  }
  lines = std::move(kept);
  return true;
}

void strip_brackets(std::vector<Line>& lines) {
  const auto lists = std::ranges::count_if(
      lines, [](const Line& line) { return is_list(without_list_end(line.text)); });
  if (2 * lists < std::ssize(lines)) return;
  for (Line& line : lines) {
    const std::string_view text = without_list_end(line.text);
    if (is_list(text)) {
      line.text = trimmed(text.substr(1, text.size() - 2));
    } else if (opens_list(text)) {
      throw Fault{line.number, "a bracket is not closed on its line; is the file cut off?"};
    }
  }
}

}  // namespace decksat::formats
