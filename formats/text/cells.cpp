#include "formats/text/cells.hpp"

#include <algorithm>

#include "formats/text/escaping.hpp"
#include "formats/text/unicode.hpp"
#include "support/text.hpp"

namespace decksat::formats {
namespace {

class CellCutter {
 public:
  CellCutter(const Line& line, std::string_view separator)
      : rest_(line.text), line_(line.number), separator_(separator) {
    const std::string_view content = trimmed(rest_);
    if (content.size() > 1 && content.front() == '\'' && content.back() == '\'') mark_ = '\'';
  }

  bool done() const { return done_; }

  std::string next() {
    while (!rest_.empty() && is_padding(rest_.front())) rest_.remove_prefix(1);
    std::optional<std::string> cell = take_quoted();
    if (!cell) {
      std::size_t size = 0;
      while (!ends_cell(size)) ++size;
      cell = trimmed(rest_.substr(0, size));
      rest_.remove_prefix(size);
    }
    done_ = rest_.empty();
    if (!done_) rest_.remove_prefix(separator_.size());
    if (separator_ == "," && cell->starts_with('\'') && looks_like_formula(*cell)) {
      cell->erase(0, 1);
    }
    return std::move(*cell);
  }

 private:
  bool ends_cell(std::size_t place) const {
    if (place == rest_.size() || (rest_[place] == '\t' && separator_ == " ")) return true;
    return rest_[place] == separator_[0] && rest_.substr(place).starts_with(separator_);
  }
  bool is_padding(char byte) const { return byte == ' ' || (byte == '\t' && separator_ != "\t"); }

  // Nothing if the cell only starts with a quotation, as in: "Fido" the dog.
  std::optional<std::string> take_quoted() {
    if (!rest_.starts_with(mark_) && !rest_.starts_with('"')) return std::nullopt;
    const char mark = rest_.front();
    std::string cell;
    std::size_t place = 1;
    for (;; ++place) {
      if (place == rest_.size()) {
        throw Fault{line_, "a quotation mark is not closed; is the file cut off?"};
      }
      if (rest_[place] == mark) {
        ++place;
        if (place == rest_.size() || rest_[place] != mark) break;
      }
      cell += rest_[place];
    }
    while (!ends_cell(place) && is_padding(rest_[place])) ++place;
    if (!ends_cell(place)) return std::nullopt;
    rest_.remove_prefix(place);
    return cell;
  }

  std::string_view rest_;
  int line_;
  std::string_view separator_;
  char mark_ = '"';
  bool done_ = false;
};

}  // namespace

Rows split_rows(std::span<const Line> lines, std::string_view separator) {
  const auto has_end = [](const Line& line) {
    return line.text.ends_with(',') || line.text.ends_with(';');
  };
  // Beside spaces, a comma or semicolon at the end of most lines is no part of a name.
  const bool drops_ends =
      separator == " " && 2 * std::ranges::count_if(lines, has_end) > std::ssize(lines);
  // As in a Markdown table.
  const auto has_bar = [](const Line& line) { return trimmed(line.text).starts_with('|'); };
  const bool opens_with_bars =
      separator == "|" && 2 * std::ranges::count_if(lines, has_bar) > std::ssize(lines);
  Rows rows;
  std::size_t cells = 0;
  bool after_empty_row = false;
  for (Line line : lines) {
    if (drops_ends) line.text = line.text.substr(0, line.text.find_last_not_of(",; ") + 1);
    Row row{.line = line.number, .after_gap = line.after_gap || after_empty_row};
    for (CellCutter cutter(line, separator); !cutter.done();) {
      require_at_most(++cells, most_cells, "cell", line.number);
      row.cells.push_back(cutter.next());
    }
    row.is_indented = line.text.find_first_not_of(" \t") > lines[0].text.find_first_not_of(" \t");
    if (opens_with_bars && row.cells.front().empty()) row.cells.erase(row.cells.begin());
    after_empty_row = size_of(row) == 0;
    if (!after_empty_row) rows.push_back(std::move(row));
  }
  return rows;
}

std::string write_cell(const SymbolName& name, char separator) {
  if (name.is_number) return name.text;
  const std::string& text = name.text;
  const bool is_plain = text.find_first_of("\t,;|:=\"'`#[](){}\\") == std::string::npos &&
                        text.find(separator) == std::string::npos && trimmed(text) == text &&
                        text.find_first_not_of("-_*~+./") != std::string::npos &&
                        !text.ends_with('.') && !text.starts_with("//") &&
                        !text.starts_with("\xEF\xBB\xBF");
  if (separator == ',') return csv_field(text, !is_plain || looks_like_formula(text));
  return is_plain ? text : in_double_quotes(text);
}

}  // namespace decksat::formats
