#include "formats/line_reader.hpp"

#include <algorithm>
#include <format>

#include "formats/cells.hpp"
#include "formats/decoration.hpp"
#include "formats/matrix.hpp"
#include "formats/table.hpp"
#include "formats/unicode.hpp"

namespace decksat::formats {
namespace {

std::string_view separator_name(char separator) {
  if (separator == ' ') return "spaces";
  if (separator == '\t') return "tabs";
  if (separator == '|') return "bars";
  return separator == ',' ? "commas" : "semicolons";
}

// The separators that stand between two cells on most lines, and last of all the space.
std::string likely_separators(std::span<const Line> lines, InputFormat format) {
  if (format == InputFormat::text) return " ";
  if (format == InputFormat::csv) return ",";
  if (format == InputFormat::tsv) return "\t";
  if (format == InputFormat::semicolons) return ";";
  std::string separators;
  for (const char separator : std::string_view("\t;,|")) {
    const auto divided = std::ranges::count_if(lines, [&](const Line& line) {
      const std::size_t end = line.text.find_last_not_of(std::string{separator, ' '});
      bool is_quoted = false;
      for (const char byte : line.text.substr(0, end + 1)) {
        if (byte == '"') is_quoted = !is_quoted;
        if (byte == separator && !is_quoted) return true;
      }
      return false;
    });
    if (2 * divided >= std::ssize(lines)) separators += separator;
  }
  return separators + ' ';
}

// Beside spaces, a comma or semicolon at the end of every line is no part of a name.
std::vector<Line> without_line_ends(std::vector<Line> lines) {
  const auto has_end = [](const Line& line) {
    return line.text.ends_with(',') || line.text.ends_with(';');
  };
  if (2 * std::ranges::count_if(lines, has_end) <= std::ssize(lines)) return lines;
  for (Line& line : lines) line.text = line.text.substr(0, line.text.find_last_not_of(",; ") + 1);
  return lines;
}

// "ABC" or a run of emoji on each line; or a symbol on each line, and a gap after each card.
void regroup_single_cells(Reading& reading) {
  std::vector<Row>& rows = reading.cards;
  if (rows.size() < 3 ||
      std::ranges::any_of(rows, [](auto& row) { return row.cells.size() != 1; })) {
    return;
  }
  std::vector<Row> blocks;
  for (const Row& row : rows) {
    if (blocks.empty() || row.after_gap) blocks.push_back({.line = row.line});
    blocks.back().cells.push_back(row.cells.front());
  }
  if (blocks.size() > 2 && usual_size(blocks) > 1) {
    rows = std::move(blocks);
    reading.remarks.emplace_back("each line is taken as a symbol, and each block as a card");
    return;
  }
  if (std::ranges::any_of(rows, [](auto& row) { return row.cells[0].size() > most_name_bytes; })) {
    return;
  }
  std::vector<Row> letters;
  for (const Row& row : rows) letters.push_back({row.line, graphemes(row.cells.front())});
  const std::size_t size = usual_size(letters);
  const auto usual = std::ranges::count(letters, size, [](auto& row) { return row.cells.size(); });
  if (size < 2 || 4 * usual < 3 * std::ssize(letters)) return;
  rows = std::move(letters);
  reading.remarks.emplace_back("no separator is found, so each character is taken as a symbol");
}

Reading read_separated(const std::vector<Line>& lines, char separator, const ReadSettings& settings,
                       bool had_labels) {
  const InputFormat format = settings.format;
  settings.stop.check();
  std::vector<Row> rows =
      split_rows(separator == ' ' ? without_line_ends(lines) : lines, separator);
  std::erase_if(rows,
                [](const Row& row) { return std::ranges::all_of(row.cells, &std::string::empty); });
  for (Row& row : rows) {
    // A Markdown table opens each row with a bar.
    if (separator == '|' && row.cells.front().empty()) row.cells.erase(row.cells.begin());
  }
  settings.stop.check();
  if (format != InputFormat::plain) {
    if (auto matrix = read_mark_matrix(rows, format)) return std::move(*matrix);
  }
  if (format == InputFormat::matrix || format == InputFormat::transposed) {
    throw Fault{lines.front().number, "this is no incidence matrix"};
  }
  settings.stop.check();
  Reading reading =
      read_table(std::move(rows), settings, had_labels ? Labels::none : Labels::unknown);
  if (format == InputFormat::automatic && !settings.allow_blanks) regroup_single_cells(reading);
  return reading;
}

// The first separator that gives a playable deck; else the one that comes closest. Spaces, which
// many names hold, win over another only with a playable deck.
Reading read_with_best_separator(const std::vector<Line>& lines, const ReadSettings& settings,
                                 bool had_labels) {
  const std::string separators = likely_separators(lines, settings.format);
  char chosen = separators.front();
  Reading best = read_separated(lines, chosen, settings, had_labels);
  int fewest = count_defects(best.cards);
  for (const char separator : separators.substr(1)) {
    if (fewest == 0 || (separator == ' ' && settings.allow_blanks)) break;
    try {
      Reading reading = read_separated(lines, separator, settings, had_labels);
      const int defects = count_defects(reading.cards);
      if (reading.cards.size() < 3 || defects >= (separator == ' ' ? 1 : fewest)) continue;
      best = std::move(reading);
      fewest = defects;
      chosen = separator;
    } catch (const Fault&) {
      continue;  // this separator is not the one
    }
  }
  if (separators.size() > 2 || chosen != separators.front()) {
    const char other = separators[chosen == separators.front() ? 1 : 0];
    best.remarks.push_back(
        std::format("symbols are taken to be separated by {}, not by {}; --input-format settles it",
                    separator_name(chosen), separator_name(other)));
  }
  return best;
}

std::vector<std::string> take_column_names(std::vector<Line>& lines) {
  if (!lines.front().text.starts_with(column_names_mark)) return {};
  Line heading = lines.front();
  lines.erase(lines.begin());
  heading.text.remove_prefix(column_names_mark.size());
  return std::move(split_rows({&heading, 1}, ' ').front().cells);
}

}  // namespace

Reading read_lines(std::vector<Line> lines, const ReadSettings& settings) {
  if (settings.format == InputFormat::plain) {
    return read_with_best_separator(lines, settings, false);
  }
  if (lines.front().text.starts_with("sep=")) lines.erase(lines.begin());  // a hint for Excel
  if (lines.empty()) return {};
  const std::vector<std::string> column_names = take_column_names(lines);
  std::vector<std::string> remarks;
  drop_rules_and_comments(lines);
  const bool had_labels = strip_labels(lines, remarks);
  strip_brackets(lines);
  std::erase_if(lines, [](const Line& line) { return line.text.empty(); });
  if (lines.empty()) return {};
  std::optional<Reading> reading = read_bit_matrix(lines, column_names, settings.format);
  if (!reading) reading = read_with_best_separator(lines, settings, had_labels);
  reading->remarks.insert(reading->remarks.begin(), remarks.begin(), remarks.end());
  return std::move(*reading);
}

}  // namespace decksat::formats
