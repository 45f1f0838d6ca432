// The formats for programs: CSV and JSON.
#include "formats/text/escaping.hpp"
#include "formats/text/unicode.hpp"
#include "support/text.hpp"
#include "sweep/report/columns.hpp"
#include "sweep/report/formats.hpp"

namespace decksat::sweep {

std::string csv_report(const Report& report) {
  std::string text;
  for (std::vector<std::string>& row : sheet_of(report, true)) {
    for (std::string& field : row) field = csv_field(trimmed(without_controls(field)));
    text += join(row, ",") + "\n";
  }
  return text;
}

std::string json_report(const Report& report) {
  std::string text;
  for (const Entry& entry : report.entries) {
    json::object line = to_json(entry);
    line["status"] = to_string(entry.status);
    line["command"] = entry.command;
    text += json::serialize(line) + "\n";
  }
  return text;
}

}  // namespace decksat::sweep
