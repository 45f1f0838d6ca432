#include <array>
#include <format>

#include "api/bridge.hpp"
#include "decksat/sweep.hpp"
#include "support/text.hpp"
#include "sweep/report/formats.hpp"

namespace decksat::api {
namespace {

struct ReportFormat {
  std::string_view name;
  std::string_view extension;
  std::string (*write)(const sweep::Report&);
  bool shows_reasons = false;
};
constexpr std::array report_table{
    ReportFormat{"text", ".txt", sweep::text_report},
    ReportFormat{"csv", ".csv", sweep::csv_report, true},
    ReportFormat{"json", ".json", sweep::json_report, true},
    ReportFormat{"latex", ".tex", sweep::latex_report},
    ReportFormat{"html", ".html", sweep::html_report, true},
    ReportFormat{"svg", ".svg", sweep::svg_report},
};

}  // namespace

std::vector<std::string> report_formats() {
  std::vector<std::string> names;
  for (const ReportFormat& format : report_table) names.emplace_back(format.name);
  return names;
}

std::string report_format_for(const std::filesystem::path& file) {
  const auto* const found =
      std::ranges::find(report_table, file.extension().native(), &ReportFormat::extension);
  return std::string(found == report_table.end() ? "text" : found->name);
}

std::string report(const std::filesystem::path& folder, std::string_view format, Range orders,
                   const Options& options) {
  require_choice("format", std::string(format), report_formats());
  const ReportFormat& chosen = *std::ranges::find(report_table, format, &ReportFormat::name);
  announce(options, "reading the sweep");
  const sweep::Report table = stoppable([&] {
    return sweep::read_report(folder, {.orders = to_internal(orders),
                                       .with_reasons = chosen.shows_reasons,
                                       .stop = stop_of(options)});
  });
  std::string text = chosen.write(table);
  if (table.cells_elsewhere > 0) {
    remark(options, std::format("left out {} of shards that are not in this folder",
                                counted(table.cells_elsewhere, "cell")));
  }
  return text;
}

}  // namespace decksat::api
