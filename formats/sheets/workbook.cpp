#include "formats/sheets/workbook.hpp"

#include <algorithm>
#include <format>

#include "formats/sheets/number_format.hpp"
#include "formats/text/unicode.hpp"
#include "support/text.hpp"

namespace decksat::formats {

void Workbook::add_sheet(std::string_view name) {
  sheets_.push_back({std::string(name)});
}

void Workbook::put(CellPlace place, std::string_view text) {
  text = trimmed(text);
  if (text.empty() || sheets_.empty()) return;
  require_at_most(place.row + 1, most_rows, "line", 1);
  std::vector<std::string>& cells = sheets_.back().rows[place.row];
  const std::size_t width = std::max(cells.size(), place.column + 1);
  // A long text counts as many cells, since one string may stand in all of them.
  cells_ += width - cells.size() + (text.size() / 64);
  require_at_most(cells_, most_cells, "cell", static_cast<int>(place.row + 1));
  cells.resize(width);
  cells[place.column] = text;
  std::ranges::replace(cells[place.column], '\r', '\n');
}

void Workbook::put_number(CellPlace place, double number, std::size_t style) {
  const int id = style < styles_.size() ? styles_[style] : 0;
  const auto own = number_formats_.find(id);
  const std::optional<std::string_view> code =
      own != number_formats_.end() ? own->second : built_in_number_format(id);
  const std::optional<std::string> text =
      code ? shown_number(number, *code, is_from_1904_) : std::nullopt;
  if (text) return put(place, *text);
  refuse(place, std::format("has the number format {}, which decksat cannot show; give it another, "
                            "or save the sheet as CSV",
                            code ? quote(*code) : std::to_string(id)));
}

void Workbook::refuse(CellPlace place, std::string_view cause) const {
  std::string letters;
  for (std::size_t column = place.column + 1; column > 0; column = (column - 1) / 26) {
    letters.insert(letters.begin(), static_cast<char>('A' + ((column - 1) % 26)));
  }
  throw Fault{static_cast<int>(std::min(place.row, most_rows) + 1),
              std::format("cell {}{} of the sheet {} {}", letters, place.row + 1,
                          quote(sheets_.empty() ? "" : sheets_.back().name), cause)};
}

void Workbook::refuse_formula(CellPlace place) const {
  refuse(place,
         "has a formula with no saved value; open the file in a spreadsheet program and save it");
}

std::vector<Sheet> Workbook::sheets() {
  std::vector<Sheet> sheets;
  for (auto& [name, filled] : sheets_) {
    Rows rows;
    for (auto& [row, cells] : filled) {
      const int line = static_cast<int>(row + 1);
      rows.push_back({line, std::move(cells), !rows.empty() && rows.back().line + 1 != line});
    }
    if (!rows.empty()) sheets.push_back({name, std::move(rows)});
  }
  if (sheets.empty()) throw Fault{1, "the spreadsheet is empty, but for any hidden sheets"};
  return sheets;
}

}  // namespace decksat::formats
