#include "formats/reading.hpp"

#include <algorithm>
#include <charconv>
#include <format>
#include <map>
#include <unordered_map>

#include "formats/unicode.hpp"
#include "support/text.hpp"

namespace decksat::formats {

std::vector<Line> split_lines(std::string_view text) {
  std::vector<Line> lines;
  bool after_gap = false;
  for (int number = 1; !text.empty(); ++number) {
    const std::string_view line = text.substr(0, text.find('\n'));
    text.remove_prefix(std::min(line.size() + 1, text.size()));
    const std::string_view content = trimmed(line);
    if (content.empty()) {
      after_gap = true;
      continue;
    }
    if (lines.size() == most_rows) {
      throw Fault{number, "the file is past the limit of " + counted(most_rows, "line"), true};
    }
    // Tabs at the start are empty cells, which count in a matrix.
    lines.push_back({number, {line.begin(), content.end()}, after_gap});
    after_gap = false;
  }
  return lines;
}

std::optional<std::int64_t> whole_number(std::string_view text) {
  if (text.empty() || text.size() > 18 || text.front() == '-') return std::nullopt;
  std::int64_t value = 0;
  const char* const end = text.data() + text.size();
  if (std::from_chars(text.data(), end, value).ptr != end) return std::nullopt;
  return value;
}

std::size_t usual_size(std::span<const Row> rows) {
  std::map<std::size_t, int> counts;
  for (const Row& row : rows) ++counts[row.cells.size()];
  std::size_t usual = 0;
  int most = 0;
  for (const auto& [size, count] : counts) {
    if (count >= most) usual = size;
    most = std::max(most, count);
  }
  return usual;
}

int count_defects(std::span<const Row> rows, std::size_t skipped) {
  constexpr std::size_t sample = 300;
  rows = rows.first(std::min(sample, rows.size()));
  const bool has_blanks = std::ranges::any_of(
      rows, [](const Row& row) { return std::ranges::count(row.cells, "?") > 1; });
  std::unordered_map<std::string_view, std::vector<int>> carriers;
  int defects = 0;
  for (int card = 0; card < std::ssize(rows); ++card) {
    const std::vector<std::string>& cells = rows[card].cells;
    std::vector<int> shared(card);
    for (std::size_t place = skipped; place < std::min(sample, cells.size()); ++place) {
      if (has_blanks && cells[place] == "?") continue;
      std::vector<int>& star = carriers[cells[place]];
      if (!star.empty() && star.back() == card) {
        ++defects;
        continue;
      }
      for (const int other : star) ++shared[other];
      star.push_back(card);
    }
    defects += card - static_cast<int>(std::ranges::count(shared, 1));
  }
  return defects;
}

void refuse_answer_without_deck(std::string_view answer, int line) {
  if (answer != "impossible" && answer != "unknown") return;
  throw Fault{line, std::format("this is the answer '{}', which holds no deck", answer)};
}

}  // namespace decksat::formats
