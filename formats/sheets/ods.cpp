// An .ods file keeps the text that each cell shows beside its value, so no format need be applied.
#include <algorithm>
#include <charconv>
#include <format>
#include <set>

#include "formats/sheets/workbook.hpp"
#include "formats/text/unicode.hpp"
#include "formats/text/xml.hpp"

namespace decksat::formats {
namespace {

std::size_t times_in(std::string_view attribute) {
  return std::clamp<std::int64_t>(whole_number(attribute).value_or(1), 1, most_cells + 1);
}

// What a cell without a number format shows of its value.
std::string plain_value(const XmlElement& cell) {
  if (!cell["boolean-value"].empty()) return cell["boolean-value"] == "true" ? "TRUE" : "FALSE";
  const std::string_view value = cell["value"];
  double number = 0;
  if (std::from_chars(value.data(), value.data() + value.size(), number).ec == std::errc()) {
    return cell["value-type"] == "percentage" ? std::format("{:.15g}%", 100 * number)
                                              : std::format("{:.15g}", number);
  }
  return std::format("{}{}{}", cell["string-value"], cell["date-value"], cell["time-value"]);
}

class OdsReader {
 public:
  explicit OdsReader(Workbook& book) : book_(book) {}

  void open(const XmlElement& element) {
    const std::string_view name = element.name();
    if (skipped_depth_ > 0 || is_unseen(element)) {
      ++skipped_depth_;
    } else if (name == "style") {
      style_ = element["name"];
      if (!element["data-style-name"].empty()) number_styles_.insert(style_);
    } else if (name == "table-properties") {
      if (element["display"] == "false") hidden_styles_.insert(style_);
    } else if (name == "table") {
      book_.add_sheet(element["name"]);
      row_ = 0;
    } else if (name == "table-row") {
      row_times_ = times_in(element["number-rows-repeated"]);
    } else if (name.ends_with("table-cell")) {
      runs_.push_back({.times = times_in(element["number-columns-repeated"]),
                       .value = plain_value(element),
                       .has_formula = !element["formula"].empty(),
                       .has_format = number_styles_.contains(element["style-name"]),
                       .is_covered = name != "table-cell"});
    } else if (name == "p" || name == "line-break") {
      open_paragraphs_ += name == "p" ? 1 : 0;
      add_text("\n");
    } else if (name == "s" || name == "tab") {
      add_text(name == "s" ? std::string(std::min(times_in(element["c"]), most_name_bytes), ' ')
                           : "\t");
    }
  }

  void close(const XmlElement& element) {
    if (skipped_depth_ > 0) {
      --skipped_depth_;
    } else if (element.name() == "p") {
      --open_paragraphs_;
    } else if (element.name() == "table-row") {
      put_row();
    }
  }

  void add_text(std::string_view part) {
    if (open_paragraphs_ > 0 && skipped_depth_ == 0 && !runs_.empty()) runs_.back().text += part;
  }

 private:
  // Equal cells side by side.
  struct Run {
    std::size_t times = 1;
    // Each paragraph starts with a line break.
    std::string text;
    std::string value;
    bool has_formula = false;
    bool has_format = false;
    // By a merged cell.
    bool is_covered = false;
  };

  // Hidden sheets, comments and drawings.
  bool is_unseen(const XmlElement& element) const {
    if (element.name() == "table")
      return hidden_styles_.contains(element["style-name"]) || element["display"] == "false";
    return element.name() == "annotation" || element.full_name.starts_with("draw:");
  }

  std::string_view shown(const Run& run, CellPlace place) const {
    if (run.is_covered) return {};
    if (!trimmed(run.text).empty()) return run.text;
    if (run.has_formula && run.value.empty() && run.text.empty()) book_.refuse_formula(place);
    if (!run.has_format || run.value.empty()) return run.value;
    // An empty paragraph is what the format made of the value.
    if (!run.text.empty()) return {};
    book_.refuse(place,
                 "has a number format but no saved text; open the file in a spreadsheet program "
                 "and save it");
  }

  void put_row() {
    std::size_t column = 0;
    for (const Run& run : runs_) {
      const std::string_view text = trimmed(shown(run, {row_, column}));
      for (std::size_t down = 0; down < row_times_ && !text.empty(); ++down) {
        for (std::size_t across = 0; across < run.times; ++across)
          book_.put({row_ + down, column + across}, text);
      }
      column += run.times;
    }
    row_ += row_times_;
    runs_.clear();
  }

  Workbook& book_;
  std::string style_;
  std::set<std::string, std::less<>> hidden_styles_;
  std::set<std::string, std::less<>> number_styles_;
  std::size_t row_ = 0;
  std::size_t row_times_ = 1;
  std::vector<Run> runs_;
  int open_paragraphs_ = 0;
  int skipped_depth_ = 0;
};

}  // namespace

void read_ods(std::string_view content_xml, Workbook& book) {
  OdsReader reader(book);
  walk_xml(content_xml, {[&](const XmlElement& element) { reader.open(element); },
                         [&](const XmlElement& element) { reader.close(element); },
                         [&](std::string_view part) { reader.add_text(part); }});
}

}  // namespace decksat::formats
