// FreeXL reads .xls. It is not used for .xlsx and .ods, where version 2.0 silently loses inline
// strings (which pandas writes), formatted text, the text of formulas, and repeated cells.
#include "formats/sheets/spreadsheet.hpp"

#include <freexl.h>
#include <minizip/mz.h>
#include <minizip/mz_strm.h>
#include <minizip/mz_zip.h>
#include <minizip/mz_zip_rw.h>

#include <array>
#include <charconv>
#include <format>
#include <map>
#include <memory>

#include "formats/text/unicode.hpp"
#include "formats/text/xml.hpp"
#include "support/error.hpp"
#include "support/files.hpp"

namespace decksat::formats {
namespace {

class Workbook {
 public:
  void add_sheet(std::string_view name) {
    if (sheets_.empty() || !sheets_.back().rows.empty()) sheets_.emplace_back();
    sheets_.back().name = name;
  }

  // In the order of reading; rows count from 1, and columns from 0.
  void put(std::size_t line, std::size_t column, std::string_view text) {
    if (trimmed(text).empty() || sheets_.empty()) return;
    require_at_most(line, most_rows, "line", 1);
    Rows& rows = sheets_.back().rows;
    const int number = static_cast<int>(line);
    if (rows.empty() || rows.back().line != number) {
      rows.push_back({number, {}, !rows.empty() && rows.back().line + 1 != number});
    }
    std::vector<std::string>& cells = rows.back().cells;
    const std::size_t width = std::max(cells.size(), column + 1);
    // A long text counts as many cells, since one string may stand in all of them.
    cells_ += width - cells.size() + (text.size() / 64);
    require_at_most(cells_, most_cells, "cell", number);
    cells.resize(width);
    cells[column] = trimmed(text);
  }

  std::vector<Sheet> sheets() {
    if (!sheets_.empty() && sheets_.back().rows.empty()) sheets_.pop_back();
    if (sheets_.empty()) throw Fault{1, "the spreadsheet is empty"};
    return std::move(sheets_);
  }

 private:
  std::vector<Sheet> sheets_;
  std::size_t cells_ = 0;
};

std::optional<std::string> unzipped(std::string_view archive, const std::string& name) {
  const std::unique_ptr<void, void (*)(void*)> zip(
      mz_zip_reader_create(), [](void* reader) { mz_zip_reader_delete(&reader); });
  if (mz_zip_reader_open_buffer(zip.get(), reinterpret_cast<const std::uint8_t*>(archive.data()),
                                static_cast<std::int32_t>(archive.size()), 0) != MZ_OK) {
    throw Error("its ZIP archive is damaged or cut off");
  }
  if (mz_zip_reader_locate_entry(zip.get(), name.c_str(), 1) != MZ_OK) return std::nullopt;
  std::string bytes;
  std::array<char, 1 << 16> buffer{};
  int got = mz_zip_reader_entry_open(zip.get());
  while (got >= 0 &&
         (got = mz_zip_reader_entry_read(zip.get(), buffer.data(), buffer.size())) > 0) {
    bytes.append(buffer.data(), got);
    require_at_most(bytes.size(), most_deck_bytes, "unpacked byte", 1);
  }
  if (got < 0 || mz_zip_reader_entry_close(zip.get()) != MZ_OK) {
    throw Error("it is damaged, or has a password");
  }
  return bytes;
}

// Walks a part of an .xlsx file, and gives the text of each `item` with the element that opened it.
void walk_items(std::string_view xml, std::string_view item,
                const std::function<void(const XmlElement&)>& open,
                const std::function<void(const std::string&)>& take) {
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
    if (element.name() == item) take(std::exchange(text, {}));
  };
  walk_xml(xml, {on_open, on_close, [&](std::string_view part) {
                   if (is_value && !is_phonetic) text += part;
                 }});
}

void read_xlsx_sheet(std::string_view xml, const std::vector<std::string>& strings,
                     Workbook& book) {
  std::size_t line = 0;
  std::size_t column = 0;
  std::string type;
  const auto open = [&](const XmlElement& element) {
    if (element.name() == "row") {
      line = whole_number(element["r"]).value_or(line + 1);
      column = 0;
    } else if (element.name() == "c") {
      type = element["t"];
      std::size_t named = 0;
      for (const char letter : element["r"].substr(0, 3)) {
        if (letter >= 'A') named = (named * 26) + (letter - 'A' + 1);
      }
      column = named > 0 ? named : column + 1;
    }
  };
  walk_items(xml, "c", open, [&](std::string text) {
    if (text.empty() || column == 0) return;
    double number = 0;
    if (type == "s") {
      const auto place = whole_number(text).value_or(std::ssize(strings));
      if (place >= std::ssize(strings)) throw Error("a cell's text is missing");
      text = strings[place];
    } else if (type == "b") {
      text = text == "0" ? "FALSE" : "TRUE";
    } else if ((type.empty() || type == "n") && !is_whole(text) &&
               std::from_chars(text.data(), text.data() + text.size(), number).ec == std::errc()) {
      text = std::format("{:.15g}", number);
    }
    book.put(line, column - 1, text);
  });
}

void read_xlsx(std::string_view archive, std::string_view workbook, Workbook& book) {
  std::map<std::string, std::string> parts;
  walk_xml(unzipped(archive, "xl/_rels/workbook.xml.rels").value_or(""),
           {[&](const XmlElement& link) {
             const std::string target(link["Target"]);
             parts[std::string(link["Id"])] =
                 target.starts_with('/') ? target.substr(1) : "xl/" + target;
           }});
  std::vector<std::string> strings;
  if (const auto shared = unzipped(archive, "xl/sharedStrings.xml")) {
    walk_items(
        *shared, "si", [](const XmlElement&) {},
        [&](const std::string& text) {
          strings.push_back(text);
          require_at_most(strings.size(), most_cells, "cell", 1);
        });
  }
  walk_xml(workbook, {[&](const XmlElement& sheet) {
             if (sheet.name() != "sheet" || sheet["state"].ends_with("idden")) return;
             const auto part = parts.extract(std::string(sheet["id"]));
             book.add_sheet(sheet["name"]);
             read_xlsx_sheet(part ? unzipped(archive, part.mapped()).value_or("") : "", strings,
                             book);
           }});
}

void read_ods(std::string_view content, Workbook& book) {
  const auto times = [](std::string_view count) -> std::size_t {
    return std::clamp<std::int64_t>(whole_number(count).value_or(1), 1, most_cells + 1);
  };
  std::size_t line = 1;
  std::size_t row_times = 1;
  struct Run {
    std::size_t times = 1;
    std::string text;
  };
  std::vector<Run> runs;
  int open_paragraphs = 0;
  bool is_comment = false;
  const auto add_text = [&](std::string_view part) {
    if (open_paragraphs > 0 && !is_comment && !runs.empty()) runs.back().text += part;
  };
  const auto open = [&](const XmlElement& element) {
    const std::string_view name = element.name();
    if (name == "table") {
      book.add_sheet(element["name"]);
      line = 1;
    }
    if (name == "table-row") row_times = times(element["number-rows-repeated"]);
    if (name.ends_with("table-cell")) runs.push_back({times(element["number-columns-repeated"])});
    if (name == "annotation") is_comment = true;
    if (name == "p") ++open_paragraphs;
    if (name == "p" || name == "line-break" || name == "s") add_text(name == "s" ? " " : "\n");
  };
  const auto close = [&](const XmlElement& element) {
    if (element.name() == "annotation") is_comment = false;
    if (element.name() == "p") --open_paragraphs;
    if (element.name() != "table-row") return;
    while (!runs.empty() && trimmed(runs.back().text).empty()) runs.pop_back();
    for (std::size_t copy = 0; copy < row_times && !runs.empty(); ++copy) {
      std::size_t column = 0;
      for (const auto& [count, text] : runs) {
        for (std::size_t each = 0; each < count && !trimmed(text).empty(); ++each) {
          book.put(line + copy, column + each, text);
        }
        column += count;
      }
    }
    line += row_times;
    runs.clear();
  };
  walk_xml(content, {open, close, add_text});
}

void read_xls(std::string_view bytes, Workbook& book) {
  // FreeXL takes only a path.
  const File copy = open_scratch_file();
  std::fwrite(bytes.data(), 1, bytes.size(), copy.get());
  if (std::fflush(copy.get()) != 0) throw_file_error("write to", scratch_folder());
  const void* handle = nullptr;
  const int status = freexl_open(std::format("/dev/fd/{}", fileno(copy.get())).c_str(), &handle);
  const std::unique_ptr<const void, int (*)(const void*)> owner(handle, freexl_close);
  unsigned sheets = 0;
  if (status != FREEXL_OK || freexl_get_worksheets_count(handle, &sheets) != FREEXL_OK) {
    throw Error("it is damaged, has a password, or is another kind of Office file");
  }
  for (unsigned sheet = 0; sheet < sheets; ++sheet) {
    const char* name = nullptr;
    unsigned rows = 0;
    unsigned short columns = 0;
    freexl_get_worksheet_name(handle, sheet, &name);
    freexl_select_active_worksheet(handle, sheet);
    freexl_worksheet_dimensions(handle, &rows, &columns);
    book.add_sheet(name == nullptr ? "" : name);
    for (unsigned row = 0; row < std::min(rows, 1U << 16); ++row) {
      for (unsigned short column = 0; column < columns; ++column) {
        FreeXL_CellValue cell{};
        if (freexl_get_cell_value(handle, row, column, &cell) != FREEXL_OK) break;
        if (cell.type == FREEXL_CELL_INT) {
          book.put(row + 1, column, std::to_string(cell.value.int_value));
        } else if (cell.type == FREEXL_CELL_DOUBLE) {
          book.put(row + 1, column, std::format("{:.15g}", cell.value.double_value));
        } else if (cell.type != FREEXL_CELL_NULL && cell.value.text_value != nullptr) {
          book.put(row + 1, column, cell.value.text_value);
        }
      }
    }
  }
}

}  // namespace

std::optional<Document> read_spreadsheet(std::string_view bytes) try {
  Workbook book;
  if (bytes.starts_with("\xD0\xCF\x11\xE0")) {
    read_xls(bytes, book);
    return Document{.sheets = book.sheets(),
                    .remarks = {"formulas in an .xls file are not read; .xlsx keeps their values"}};
  }
  if (!bytes.starts_with("PK\x03\x04")) return std::nullopt;
  if (const auto workbook = unzipped(bytes, "xl/workbook.xml")) {
    read_xlsx(bytes, *workbook, book);
  } else if (const auto content = unzipped(bytes, "content.xml")) {
    read_ods(*content, book);
  } else {
    throw Error("it is a ZIP archive of another kind");
  }
  return Document{.sheets = book.sheets()};
} catch (const Error& failure) {
  throw Fault{1, std::format("this cannot be read as a spreadsheet, as {}; save it as CSV",
                             failure.what())};
}

}  // namespace decksat::formats
