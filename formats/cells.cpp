#include "formats/cells.hpp"

#include <algorithm>

#include "formats/escaping.hpp"
#include "formats/unicode.hpp"
#include "support/text.hpp"

namespace decksat::formats {
namespace {

class CellCutter {
 public:
  CellCutter(const Line& line, char separator)
      : rest_(line.text), line_(line.number), separator_(separator) {
    const std::string_view content = trimmed(rest_);
    if (content.size() > 1 && content.front() == '\'' && content.back() == '\'') mark_ = '\'';
  }

  bool done() const { return done_; }

  std::string next() {
    while (!rest_.empty() && is_padding(rest_.front())) rest_.remove_prefix(1);
    std::optional<std::string> cell = take_quoted();
    if (!cell) {
      const std::string_view bare(
          rest_.begin(), std::ranges::find_if(rest_, [&](char byte) { return ends_cell(byte); }));
      rest_.remove_prefix(bare.size());
      cell = trimmed(bare);
    }
    done_ = rest_.empty();
    if (!done_) rest_.remove_prefix(1);
    if (separator_ == ',' && cell->starts_with('\'') && looks_like_formula(*cell)) {
      cell->erase(0, 1);
    }
    return std::move(*cell);
  }

 private:
  bool ends_cell(char byte) const {
    return byte == separator_ || (separator_ == ' ' && byte == '\t');
  }
  bool is_padding(char byte) const { return byte == ' ' || (byte == '\t' && separator_ != '\t'); }

  // Nothing if the cell only starts with a quotation, as in: "Fido" the dog.
  std::optional<std::string> take_quoted() {
    if (!rest_.starts_with(mark_) && !rest_.starts_with('"')) return std::nullopt;
    const char mark = rest_.front();
    std::string cell;
    std::size_t place = 1;
    for (;; ++place) {
      if (place == rest_.size()) {
        throw Fault{line_, "a quotation mark is not closed on its line; is the file cut off?"};
      }
      if (rest_[place] == mark) {
        ++place;
        if (place == rest_.size() || rest_[place] != mark) break;
      }
      cell += rest_[place];
    }
    while (place < rest_.size() && !ends_cell(rest_[place]) && is_padding(rest_[place])) ++place;
    if (place < rest_.size() && !ends_cell(rest_[place])) return std::nullopt;
    rest_.remove_prefix(place);
    return cell;
  }

  std::string_view rest_;
  int line_;
  char separator_;
  char mark_ = '"';
  bool done_ = false;
};

}  // namespace

std::vector<Row> split_rows(std::span<const Line> lines, char separator) {
  std::vector<Row> rows;
  std::size_t cells = 0;
  for (const Line& line : lines) {
    Row& row = rows.emplace_back(Row{.line = line.number, .after_gap = line.after_gap});
    for (CellCutter cutter(line, separator); !cutter.done();) {
      if (++cells > most_cells) {
        throw Fault{line.number, "the file is past the limit of " + counted(most_cells, "cell"),
                    true};
      }
      row.cells.push_back(cutter.next());
    }
  }
  return rows;
}

void drop_empty(std::vector<Row>& rows) {
  for (Row& row : rows) std::erase(row.cells, "");
  std::erase_if(rows, [](const Row& row) { return row.cells.empty(); });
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
