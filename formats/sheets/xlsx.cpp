#include <charconv>
#include <chrono>
#include <utility>

#include "formats/sheets/containers.hpp"
#include "formats/sheets/workbook.hpp"
#include "formats/text/unicode.hpp"
#include "formats/text/words.hpp"
#include "formats/text/xml.hpp"
#include "support/error.hpp"

namespace decksat::formats {
namespace {

bool is_true(std::string_view attribute) {
  return attribute == "1" || attribute == "true";
}

// Excel writes a control character as "_x000D_", and so the start of that text as "_x005F_".
std::string unescaped(std::string text) {
  constexpr std::size_t escape_size = 7;
  for (std::size_t at = 0; (at = text.find("_x", at)) != std::string::npos; ++at) {
    if (at + escape_size > text.size() || text[at + escape_size - 1] != '_') continue;
    std::uint16_t code = 0;
    const char* const end = &text[at + escape_size - 1];
    if (std::from_chars(&text[at + 2], end, code, 16).ptr == end)
      text.replace(at, escape_size, to_utf8(code));
  }
  return text;
}

// Walks a part of the file, and gives the text of each `item` as it closes.
void walk_items(std::string_view xml, std::string_view item,
                const std::function<void(const XmlElement&)>& open,
                const std::function<void(std::string)>& take) {
  std::string text;
  bool is_value = false;
  bool is_phonetic = false;
  const auto on_open = [&](const XmlElement& element) {
    is_value = element.name() == "t" || element.name() == "v";
    is_phonetic = is_phonetic || element.name() == "rPh";
    open(element);
  };
  const auto on_close = [&](const XmlElement& element) {
    is_value = false;
    is_phonetic = is_phonetic && element.name() != "rPh";
    if (element.name() == item) take(unescaped(std::exchange(text, {})));
  };
  walk_xml(xml, {on_open, on_close, [&](std::string_view part) {
                   if (is_value && !is_phonetic) text += part;
                 }});
}

// The days from 30 December 1899 to a time such as "2020-03-14T09:30:00".
double day_number(std::string_view time) {
  using std::chrono::sys_days;
  const auto part = [&](std::size_t place, std::size_t size) {
    return static_cast<int>(number_in(time.substr(std::min(place, time.size()), size)).value_or(0));
  };
  const std::chrono::year_month_day date = std::chrono::year(part(0, 4)) / part(5, 2) / part(8, 2);
  if (!date.ok()) throw Error("a cell's date is faulty");
  const int seconds = (3600 * part(11, 2)) + (60 * part(14, 2)) + part(17, 2);
  return static_cast<double>(
             (sys_days(date) - sys_days(std::chrono::year(1899) / 12 / 30)).count()) +
         (seconds / 86400.0);
}

class XlsxReader {
 public:
  XlsxReader(std::string_view archive, Workbook& book) : archive_(archive), book_(book) {}

  void read(std::string_view workbook_xml) {
    std::map<std::string, std::string> parts;
    walk_xml(part("xl/_rels/workbook.xml.rels"), {[&](const XmlElement& link) {
               const std::string target(link["Target"]);
               const std::string path = target.starts_with('/') ? target.substr(1) : "xl/" + target;
               parts[std::string(link["Id"])] = path;
               if (link["Type"].ends_with("/styles")) styles_path_ = path;
               if (link["Type"].ends_with("/sharedStrings")) strings_path_ = path;
             }});
    if (const auto xml = unzipped(archive_, styles_path_)) read_styles(*xml);
    if (const auto xml = unzipped(archive_, strings_path_)) read_strings(*xml);
    std::vector<std::pair<std::string, std::string>> visible;
    walk_xml(workbook_xml, {[&](const XmlElement& element) {
               if (is_true(element["date1904"])) book_.count_days_from_1904();
               if (is_true(element["fullCalcOnLoad"])) is_uncomputed_ = true;
               if (element.name() != "sheet" || element["state"].ends_with("idden")) return;
               const auto path = parts.extract(std::string(element["id"]));
               if (path) visible.emplace_back(element["name"], path.mapped());
             }});
    for (const auto& [name, path] : visible) {
      book_.add_sheet(name);
      read_sheet(part(path));
    }
  }

 private:
  struct Cell {
    CellPlace place;
    std::string type;
    std::size_t style = 0;
    bool has_formula = false;
    bool has_value = false;
  };

  std::string part(const std::string& path) const {
    std::optional<std::string> xml = unzipped(archive_, path);
    if (!xml) throw Error("a part of it is missing");
    return std::move(*xml);
  }

  void read_styles(std::string_view xml) {
    std::string list;
    walk_xml(xml, {[&](const XmlElement& element) {
               const std::string_view name = element.name();
               const int id = static_cast<int>(whole_number(element["numFmtId"]).value_or(0));
               if (name == "numFmts" || name == "dxfs" || name.ends_with("Xfs")) list = name;
               if (name == "numFmt" && list == "numFmts")
                 book_.add_number_format(id, std::string(element["formatCode"]));
               if (name == "xf" && list == "cellXfs") book_.add_style(id);
             }});
  }

  void read_strings(std::string_view xml) {
    walk_items(
        xml, "si", [](const XmlElement&) {},
        [&](std::string text) {
          strings_.push_back(std::move(text));
          require_at_most(strings_.size(), most_cells, "cell", 1);
        });
  }

  void read_sheet(std::string_view xml) {
    // Both count from 1 here, as in "B7", which a row or a cell may leave out.
    std::size_t row = 0;
    std::size_t column = 0;
    Cell cell;
    const auto open = [&](const XmlElement& element) {
      if (element.name() == "row") {
        row = whole_number(element["r"]).value_or(row + 1);
        column = 0;
      } else if (element.name() == "c") {
        std::size_t named = 0;
        for (const char letter : element["r"].substr(0, 3)) {
          if (letter >= 'A') named = (named * 26) + (letter - 'A' + 1);
        }
        column = named > 0 ? named : column + 1;
        cell = {{std::max<std::size_t>(row, 1) - 1, column - 1},
                std::string(element["t"]),
                static_cast<std::size_t>(whole_number(element["s"]).value_or(0))};
      }
      cell.has_formula = cell.has_formula || element.name() == "f";
      cell.has_value = cell.has_value || element.name() == "v";
    };
    walk_items(xml, "c", open, [&](const std::string& value) { put(cell, value); });
  }

  void put(const Cell& cell, const std::string& value) {
    const bool is_empty_text = cell.type == "str" && cell.has_value && !is_uncomputed_;
    if (cell.has_formula &&
        ((value.empty() && !is_empty_text) || (is_uncomputed_ && value == "0"))) {
      book_.refuse_formula(cell.place);
    }
    if (value.empty()) return;
    if (cell.type == "s") {
      const auto place = whole_number(value).value_or(std::ssize(strings_));
      if (place >= std::ssize(strings_)) throw Error("a cell's text is missing");
      book_.put(cell.place, strings_[place]);
    } else if (cell.type == "b") {
      book_.put(cell.place, is_true(value) ? "TRUE" : "FALSE");
    } else if (cell.type == "d") {
      book_.put_number(cell.place, day_number(value), cell.style);
    } else if (cell.type.empty() || cell.type == "n") {
      double number = 0;
      const std::string_view digits = trimmed(value);
      if (std::from_chars(digits.data(), digits.data() + digits.size(), number).ec != std::errc()) {
        throw Error("a cell's number is faulty");
      }
      book_.put_number(cell.place, number, cell.style);
    } else {
      book_.put(cell.place, value);
    }
  }

  std::string_view archive_;
  Workbook& book_;
  std::string styles_path_ = "xl/styles.xml";
  std::string strings_path_ = "xl/sharedStrings.xml";
  std::vector<std::string> strings_;
  // A program that cannot compute formulas saves 0 for each, and asks the next to compute them.
  bool is_uncomputed_ = false;
};

}  // namespace

void read_xlsx(std::string_view archive, std::string_view workbook_xml, Workbook& book) {
  XlsxReader(archive, book).read(workbook_xml);
}

}  // namespace decksat::formats
