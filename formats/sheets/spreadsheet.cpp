// A spreadsheet gives what the cells of its visible sheets show, or is refused. No packaged library
// does that: FreeXL knows neither number formats nor hidden sheets, loses the values of formulas,
// and fails on charts. So minizip and Expat unpack the files, and these parts read the cells:
//
//   containers      the ZIP archive of .xlsx and .ods, and the compound file of .xls
//   xlsx, ods, xls  the cells of each format, by ECMA-376, OpenDocument and [MS-XLS]
//   number_format   a number as a format such as "0.00%" shows it
//   workbook        collects the cells
#include "formats/sheets/spreadsheet.hpp"

#include <format>

#include "formats/sheets/containers.hpp"
#include "formats/sheets/workbook.hpp"
#include "support/error.hpp"

namespace decksat::formats {

std::optional<Document> read_spreadsheet(std::string_view bytes) try {
  Workbook book;
  if (bytes.starts_with("\xD0\xCF\x11\xE0")) {
    read_xls(bytes, book);
  } else if (!bytes.starts_with("PK\x03\x04")) {
    return std::nullopt;
  } else if (const auto workbook = unzipped(bytes, "xl/workbook.xml")) {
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
