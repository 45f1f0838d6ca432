#include "sweep/report/columns.hpp"

#include <algorithm>
#include <format>
#include <functional>

#include "formats/text/escaping.hpp"

namespace decksat::sweep {
namespace {

struct Column {
  std::string heading;
  std::function<std::string(const Entry&)> text;
};

std::string scalar_text(const json::object& object, const std::string& key) {
  const json::value* const value = object.if_contains(key);
  if (value == nullptr || value->is_null() || value->is_structured()) return {};
  return value->is_string() ? std::string(value->get_string()) : json::serialize(*value);
}

void add_key_columns(std::vector<Column>& columns, const Report& report,
                     const std::function<const json::object&(const Entry&)>& keys_of) {
  for (const Entry& entry : report.entries) {
    for (const auto& item : keys_of(entry)) {
      const std::string key = item.key();
      if (item.value().is_structured() || std::ranges::count(columns, key, &Column::heading) > 0) {
        continue;
      }
      columns.push_back({key, [=](const Entry& row) { return scalar_text(keys_of(row), key); }});
    }
  }
}

std::vector<Column> columns_of(const Report& report, bool in_full) {
  std::vector<Column> columns;
  add_key_columns(columns, report, [](const Entry& entry) -> auto& { return entry.parameters; });
  columns.push_back(
      {"answer", [](const Entry& entry) { return std::string(to_string(entry.verdict)); }});
  columns.push_back({"evidence", [](const Entry& entry) {
                       return std::string(
                           entry.evidence == Evidence::none ? "" : to_string(entry.evidence));
                     }});
  columns.push_back({"proof", [](const Entry& entry) {
                       return entry.recorded ? "recorded" : entry.has_certificate ? "stored" : "";
                     }});
  add_key_columns(columns, report, [](const Entry& entry) -> auto& { return entry.details; });
  columns.push_back({"core_hours", [](const Entry& entry) {
                       std::string hours = core_hours_text(entry);
                       std::erase(hours, ',');
                       return hours;
                     }});
  if (in_full) {
    columns.push_back({"reason", [](const Entry& entry) { return entry.reason; }});
    columns.push_back({"command", [](const Entry& entry) { return entry.command; }});
    return columns;
  }
  std::erase_if(columns, [&](const Column& column) {
    return std::ranges::all_of(report.entries,
                               [&](const Entry& entry) { return column.text(entry).empty(); });
  });
  return columns;
}

}  // namespace

Sheet sheet_of(const Report& report, bool in_full) {
  Sheet sheet(report.entries.size() + 1);
  for (const Column& column : columns_of(report, in_full)) {
    sheet[0].push_back(column.heading);
    for (std::size_t row = 1; row < sheet.size(); ++row) {
      sheet[row].push_back(column.text(report.entries[row - 1]));
    }
  }
  return sheet;
}

std::vector<std::string> aligned_lines(const Sheet& sheet) {
  std::vector<std::string> lines(sheet.size());
  for (std::size_t column = 0; column < sheet[0].size(); ++column) {
    std::size_t width = 0;
    for (const auto& row : sheet) width = std::max(width, row[column].size());
    for (std::size_t row = 0; row < sheet.size(); ++row) {
      lines[row] += std::format("{:{}}", without_controls(sheet[row][column]), width + 2);
    }
  }
  for (std::string& line : lines) line.erase(line.find_last_not_of(' ') + 1);
  return lines;
}

}  // namespace decksat::sweep
