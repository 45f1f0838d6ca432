#include <array>
#include <format>

#include "formats/text/escaping.hpp"
#include "support/text.hpp"
#include "sweep/report/columns.hpp"
#include "sweep/report/formats.hpp"
#include "sweep/report/grid.hpp"

namespace decksat::sweep {
namespace {

// One tabular of this size fits a page of the article class; a larger grid is cut into several.
constexpr int most_latex_columns = 32;
constexpr int most_latex_rows = 56;

std::string_view latex_mark(Status status) {
  constexpr std::array<std::string_view, all_statuses.size()> marks{
      "$\\bullet$", "$\\cdot$", "$\\times$", "$\\bot$", "$\\otimes$", "$\\dagger$", "?", "$-$"};
  return marks.at(static_cast<std::size_t>(status));
}

std::string latex_tabular(const Grid& grid, Range rows, Range columns) {
  std::string text = std::format(
      "\\begin{{center}}\\scriptsize\\setlength{{\\tabcolsep}}{{1pt}}\n"
      "\\begin{{tabular}}{{r|*{{{}}}{{c}}}}\n$c \\backslash l$",
      columns.high - columns.low + 1);
  for (auto symbols = columns.low; symbols <= columns.high; ++symbols) {
    text += std::format(" & {{\\tiny {}}}", symbols);
  }
  text += " \\\\ \\hline\n";
  for (auto cards = rows.low; cards <= rows.high; ++cards) {
    text += std::to_string(cards);
    for (auto symbols = columns.low; symbols <= columns.high; ++symbols) {
      const Entry* const entry = grid.at(cards, symbols);
      text += std::format(" & {}", entry != nullptr ? latex_mark(entry->status) : "");
    }
    text += " \\\\\n";
  }
  return text + "\\end{tabular}\n\\end{center}\n";
}

std::string latex_grid(const Grid& grid) {
  const Range columns = columns_to_show(grid, most_latex_columns);
  std::string text = std::format("\n\\noindent {}.\n", latex_text(grid_heading(grid)));
  for (auto left = columns.low; left <= columns.high; left += most_latex_columns) {
    for (auto top = grid.cards.low; top <= grid.cards.high; top += most_latex_rows) {
      text += latex_tabular(grid, grid.cards & Range{top, top + most_latex_rows - 1},
                            columns & Range{left, left + most_latex_columns - 1});
    }
  }
  std::vector<std::string> legend;
  for (const Status status : statuses_in(grid.tally)) {
    legend.push_back(std::format("{}~{}", latex_mark(status), meaning(status)));
  }
  text += std::format("{{\\footnotesize $c$ cards, $l$ symbols: {}. {}\n", join(legend, "; "),
                      hidden_columns_note(grid, columns));
  if (const auto estimates = estimates_in(grid); !estimates.empty()) {
    text += std::format("{} {}.\n", estimates_heading, latex_text(join(estimates, "; ")));
  }
  return text + "\\par}\\bigskip\n";
}

std::string latex_sheet(Sheet sheet) {
  std::string text = std::format("\\begin{{tabular}}{{{}}}\n", std::string(sheet[0].size(), 'l'));
  for (std::vector<std::string>& row : sheet) {
    for (std::string& field : row) field = latex_text(without_controls(field));
    text += join(row, " & ") + (&row == &sheet.front() ? " \\\\ \\hline\n" : " \\\\\n");
  }
  return text + "\\end{tabular}\n";
}

}  // namespace

std::string latex_report(const Report& report) {
  std::string text = std::format("% Made from: {}\n", without_controls(report.command));
  if (report.entries.empty()) return text;
  if (!report.has_grids) return text + latex_sheet(sheet_of(report, false));
  for (const Grid& grid : grids_of(report)) text += latex_grid(grid);
  return text;
}

}  // namespace decksat::sweep
