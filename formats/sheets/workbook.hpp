#pragma once

#include <map>

#include "formats/document.hpp"

namespace decksat::formats {

// Rows and columns count from 0.
struct CellPlace {
  std::size_t row = 0;
  std::size_t column = 0;
};

// Collects what the cells of the visible sheets show.
class Workbook {
 public:
  // What follows goes into this sheet.
  void add_sheet(std::string_view name);
  void put(CellPlace place, std::string_view text);

  // Excel's two formats keep numbers, and the styles that say how to show them.
  void count_days_from_1904() { is_from_1904_ = true; }
  void add_number_format(int id, std::string code) { number_formats_[id] = std::move(code); }
  void add_style(int number_format) { styles_.push_back(number_format); }
  void put_number(CellPlace place, double number, std::size_t style);

  // Throws a Fault that names the cell.
  [[noreturn]] void refuse(CellPlace place, std::string_view cause) const;
  [[noreturn]] void refuse_formula(CellPlace place) const;

  // Those that hold anything.
  std::vector<Sheet> sheets();

 private:
  struct FilledSheet {
    std::string name;
    std::map<std::size_t, std::vector<std::string>> rows;
  };
  std::vector<FilledSheet> sheets_;
  std::size_t cells_ = 0;
  bool is_from_1904_ = false;
  std::map<int, std::string> number_formats_;
  std::vector<int> styles_;
};

// Each throws Error if the file is damaged.
void read_xlsx(std::string_view archive, std::string_view workbook_xml, Workbook& book);
void read_ods(std::string_view content_xml, Workbook& book);
void read_xls(std::string_view bytes, Workbook& book);

}  // namespace decksat::formats
