#include <format>

#include "formats/templates/templates.hpp"
#include "support/error.hpp"
#include "support/text.hpp"
#include "sweep/report/columns.hpp"
#include "sweep/report/formats.hpp"
#include "sweep/report/grid.hpp"
#include "sweep/report/palette.hpp"

namespace decksat::sweep {
namespace {

// In pixels.
constexpr int svg_step = 18;
constexpr int svg_left = 52;
constexpr int svg_top = 76;
constexpr int svg_side_width = 330;
constexpr int svg_estimate_width = 160;

constexpr int most_svg_columns = 36;
constexpr int svg_side_letters = 48;

void add_svg_cells(json::object& picture, const Grid& grid, Range shown) {
  const auto x_of = [&](std::int64_t symbols) {
    return svg_left + ((symbols - shown.low) * svg_step);
  };
  json::array& columns = picture["columns"].emplace_array();
  for (auto symbols = shown.low; symbols <= shown.high; ++symbols) {
    if (shown.high >= 100 && symbols % 2 != 0 && !shown.single()) continue;
    columns.push_back({{"x", x_of(symbols)}, {"symbols", symbols}});
  }
  json::array& rows = picture["rows"].emplace_array();
  for (auto cards = grid.cards.low; cards <= grid.cards.high; ++cards) {
    json::array cells;
    for (auto symbols = shown.low; symbols <= shown.high; ++symbols) {
      if (const Entry* entry = grid.at(cards, symbols))
        cells.push_back(look_of(entry->status, {{"x", x_of(symbols)}}));
    }
    const auto y = svg_top + ((cards - grid.cards.low) * svg_step);
    rows.push_back({{"y", y}, {"cards", cards}, {"cells", std::move(cells)}});
  }
}

// The legend, the note and the estimates. Returns where they end.
std::int64_t add_svg_side(json::object& picture, const Grid& grid, Range shown, std::int64_t x) {
  std::int64_t y = svg_top;
  json::array& legend = picture["legend"].emplace_array();
  for (const Status status : statuses_in(grid.tally)) {
    legend.push_back(look_of(status, {{"y", y}, {"count", with_commas(grid.tally[status])}}));
    y += svg_step + 4;
  }
  json::array& notes = picture["notes"].emplace_array();
  const std::string note = wrap(hidden_columns_note(grid, shown), svg_side_letters);
  for (const std::string_view line : split(note, '\n')) {
    if (!line.empty()) notes.push_back({{"y", y += svg_step}, {"text", line}});
  }
  const std::vector<std::string> texts = estimates_in(grid);
  if (!texts.empty()) notes.push_back({{"y", y += 2 * svg_step}, {"text", estimates_heading}});
  json::array& estimates = picture["estimates"].emplace_array();
  const std::int64_t rows = (std::ssize(texts) + 1) / 2;
  for (std::int64_t item = 0; item < std::ssize(texts); ++item) {
    estimates.push_back({{"x", x + (item / rows * svg_estimate_width)},
                         {"y", y + ((1 + (item % rows)) * svg_step)},
                         {"text", texts[item]}});
  }
  return y + (rows * svg_step);
}

std::string svg_grid(const Grid& grid, const std::string& command) {
  const Range shown = columns_to_show(grid, most_svg_columns);
  const std::int64_t side =
      svg_left + (std::max<std::int64_t>(shown.high - shown.low + 2, 4) * svg_step);
  json::object picture{{"title", grid_heading(grid)},
                       {"order", grid.order},
                       {"command", command},
                       {"left", svg_left},
                       {"top", svg_top},
                       {"step", svg_step},
                       {"side", side}};
  add_svg_cells(picture, grid, shown);
  const std::int64_t bottom =
      std::max(add_svg_side(picture, grid, shown, side),
               svg_top + ((grid.cards.high - grid.cards.low + 1) * svg_step));
  picture["width"] = std::max(side + svg_side_width, svg_left + (7 * std::ssize(command)));
  picture["height"] = bottom + 36;
  return fill_template("report_grid.svg", picture);
}

std::string svg_sheet(const Report& report) {
  std::vector<std::string> lines = aligned_lines(sheet_of(report, false));
  lines.insert(lines.begin(), {report.command, to_string(report.tally)});
  std::size_t letters = 0;
  for (const std::string& line : lines) letters = std::max(letters, line.size());
  return fill_template("report_sheet.svg", {{"title", report.command},
                                            {"lines", json::value_from(lines)},
                                            {"step", svg_step},
                                            {"width", 24 + (8 * letters)},
                                            {"height", (lines.size() + 1) * svg_step}});
}

}  // namespace

std::string svg_report(const Report& report) {
  if (!report.has_grids || report.entries.empty()) return svg_sheet(report);
  const std::vector<Grid> grids = grids_of(report);
  if (grids.size() > 1) {
    throw Error(std::format("a picture shows one order; choose one of {} to {} with -n",
                            grids.front().order, grids.back().order));
  }
  return svg_grid(grids.front(), report.command);
}

}  // namespace decksat::sweep
