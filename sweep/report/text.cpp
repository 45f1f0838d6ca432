#include <array>
#include <format>

#include "support/text.hpp"
#include "sweep/report/columns.hpp"
#include "sweep/report/formats.hpp"
#include "sweep/report/grid.hpp"

namespace decksat::sweep {
namespace {

constexpr int text_width = 100;
constexpr int most_text_columns = 46;

char letter_of(Status status) {
  constexpr std::array<char, all_statuses.size()> letters{'#', '.', 'x', 's', 'r', 'c', '?', '_'};
  return letters.at(static_cast<std::size_t>(status));
}

std::string text_line(std::string line) {
  line.erase(line.find_last_not_of(' ') + 1);
  return line + "\n";
}

// The numbers of symbols are written downwards, a digit on each line.
std::string text_column_headings(Range columns) {
  const std::size_t digits = std::to_string(columns.high).size();
  std::string text = "       symbols\n";
  for (std::size_t digit = 0; digit < digits; ++digit) {
    std::string line = digit + 1 == digits ? "cards " : "      ";
    for (auto symbols = columns.low; symbols <= columns.high; ++symbols) {
      line += {' ', std::format("{:{}}", symbols, digits)[digit]};
    }
    text += text_line(line);
  }
  return text;
}

std::string text_grid(const Grid& grid) {
  const Range columns = columns_to_show(grid, most_text_columns);
  std::string text = wrap(grid_heading(grid), text_width) + "\n\n" + text_column_headings(columns);
  for (auto cards = grid.cards.low; cards <= grid.cards.high; ++cards) {
    std::string line = std::format("{:5} ", cards);
    for (auto symbols = columns.low; symbols <= columns.high; ++symbols) {
      const Entry* const entry = grid.at(cards, symbols);
      line += {' ', entry != nullptr ? letter_of(entry->status) : ' '};
    }
    text += text_line(line);
  }
  if (const std::string note = hidden_columns_note(grid, columns); !note.empty())
    text += note + "\n";
  if (const auto estimates = estimates_in(grid); !estimates.empty()) {
    text += std::format("\n{}\n  {}\n", estimates_heading, join(estimates, "\n  "));
  }
  return text;
}

}  // namespace

std::string text_report(const Report& report) {
  std::string text = std::format("{}\n{}\n", report.command, to_string(report.tally));
  if (report.entries.empty()) return text;
  if (!report.has_grids) {
    return text + "\n" + join(aligned_lines(sheet_of(report, false)), "\n") + "\n";
  }
  for (const Grid& grid : grids_of(report)) text += "\n" + text_grid(grid);
  text += "\n";
  for (const Status status : statuses_in(report.tally)) {
    text += std::format("{}  {}\n", letter_of(status), meaning(status));
  }
  return text;
}

}  // namespace decksat::sweep
