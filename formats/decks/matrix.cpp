#include "formats/decks/matrix.hpp"

#include <algorithm>

#include <format>
#include <set>

#include "formats/decks/fit.hpp"
#include "formats/text/unicode.hpp"
#include "support/text.hpp"

namespace decksat::formats {
namespace {

struct Matrix {
  struct MarkedRow {
    int line = 0;
    std::vector<std::size_t> columns;
  };
  std::vector<MarkedRow> rows;
  std::size_t width = 0;
  // Either may be empty; then the symbols are numbered.
  std::vector<std::string> column_names;
  std::vector<std::string> row_names;
  int first_symbol = 0;
};

bool is_matrix_format(InputFormat format) {
  return format == InputFormat::matrix || format == InputFormat::transposed;
}

std::optional<bool> mark_value(std::string_view cell) {
  using Marks = std::initializer_list<std::string_view>;
  static constexpr Marks set{"1", "x", "X", "*", "1.0", "true", "True", "TRUE", "yes", "✓", "✔"};
  static constexpr Marks clear{"", "0", ".", "-", "0.0", "false", "False", "FALSE", "no"};
  if (std::ranges::count(clear, cell) > 0) return false;
  if (std::ranges::count(set, cell) > 0) return true;
  return std::nullopt;
}

bool is_mark(std::string_view cell) {
  return mark_value(cell).has_value();
}

Reading to_reading(const Matrix& matrix, bool transposed) {
  const std::vector<std::string>& names = transposed ? matrix.row_names : matrix.column_names;
  Reading reading;
  const auto name = [&](std::size_t symbol, int line) {
    if (names.empty())
      return *reading.numbers.insert(std::to_string(symbol + matrix.first_symbol)).first;
    if (symbol < names.size() && !names[symbol].empty()) return names[symbol];
    throw Fault{line, "a mark of the matrix belongs to a symbol without a name"};
  };
  if (transposed) reading.cards.resize(matrix.width, {.line = matrix.rows.front().line});
  for (std::size_t place = 0; place < matrix.rows.size(); ++place) {
    const auto& [line, columns] = matrix.rows[place];
    if (!transposed) reading.cards.push_back({.line = line});
    for (const std::size_t column : columns) {
      reading.cards[transposed ? column : place].cells.push_back(
          name(transposed ? place : column, line));
    }
  }
  return reading;
}

bool has_even_cards(const Reading& reading) {
  return std::ranges::all_of(reading.cards, [&](const Row& row) {
    return row.cells.size() == reading.cards.front().cells.size();
  });
}

// Rows are cards, unless only the columns make a deck.
Reading oriented(const Matrix& matrix, InputFormat format) {
  require_at_most(matrix.width, most_cells / 4, "column", matrix.rows.front().line);
  if (format == InputFormat::transposed) return to_reading(matrix, true);
  Reading by_rows = to_reading(matrix, false);
  if (format == InputFormat::matrix) return by_rows;
  if (!has_even_cards(by_rows) || fit_of(by_rows.cards).defects > 0) {
    Reading by_columns = to_reading(matrix, true);
    if (has_even_cards(by_columns) && fit_of(by_columns.cards).defects == 0) {
      by_columns.remarks.emplace_back(
          "taken as an incidence matrix with a column for each card, since its rows are no deck; "
          "--input-format matrix takes the rows as cards");
      return by_columns;
    }
  }
  by_rows.remarks.emplace_back(
      "taken as an incidence matrix with a row for each card; --input-format transposed takes the "
      "columns as cards");
  return by_rows;
}

// "0110" or "0 1 1 0", but not "01 10", which are names.
bool is_bit_row(std::string_view text) {
  text = trimmed(text);
  const std::size_t stride = text.size() > 1 && text[1] == ' ' ? 2 : 1;
  for (std::size_t place = 0; place < text.size(); ++place) {
    const char byte = text[place];
    if (place % stride == 0 ? byte != '0' && byte != '1' : byte != ' ') return false;
  }
  return true;
}

bool is_mark_row(const Row& row) {
  return row.cells.size() >= 2 && std::all_of(row.cells.begin() + 1, row.cells.end(), is_mark);
}

// A first row with one slip is no title or heading, or its card would be lost.
bool starts_marks(const Row& row) {
  if (row.cells.size() < 2) return false;
  const std::span cells = std::span(row.cells).subspan(1);
  const auto slips = std::ranges::count_if(cells, std::not_fn(is_mark));
  const auto set =
      std::ranges::count_if(cells, [](auto& cell) { return mark_value(cell).value_or(false); });
  return (slips == 0 && set > 0) || (slips == 1 && set > 0 && cells.size() >= 5);
}

// Symbols may be called x or 1 too, but no deck gets by with two kinds of mark and nothing else.
bool looks_like_marks(std::span<const Row> body) {
  std::set<std::string_view> kinds;
  std::size_t marked_rows = 0;
  std::size_t width = 0;
  for (const Row& row : body) {
    if (!is_mark_row(row)) continue;
    if (std::any_of(row.cells.begin() + 1, row.cells.end(),
                    [](const std::string& cell) { return *mark_value(cell); })) {
      ++marked_rows;
    }
    kinds.insert(row.cells.begin() + 1, row.cells.end());
    width = std::max(width, row.cells.size());
  }
  return width >= 3 && kinds.size() <= 4 && 4 * marked_rows >= 3 * body.size() && marked_rows >= 2;
}

void note_titles(Reading& reading, int last_line) {
  reading.remarks.push_back(std::format("the text up to line {} is taken as a title", last_line));
}

}  // namespace

std::optional<Reading> read_bit_matrix(std::span<const Line> lines,
                                       const std::vector<std::string>& column_names,
                                       const ReadSettings& settings) {
  const InputFormat format = settings.format;
  const auto is_bits = [](const Line& line) { return is_bit_row(line.text); };
  const auto first = std::ranges::find_if(lines, [&](const Line& line) {
    // A first row with one slip is no title.
    const auto slips =
        std::ranges::count_if(line.text, [](char byte) { return byte != '0' && byte != '1'; });
    return is_bits(line) || (slips == 1 && line.text.size() >= 6);
  });
  const std::span body(first, lines.end());
  if (body.empty() || body.size() < lines.size() - body.size()) return std::nullopt;
  // With spaces, a line above the bits may name the columns, which takes cells.
  const bool is_spaced = trimmed(body.front().text).find(' ') != std::string_view::npos;
  if (is_spaced && first != lines.begin()) return std::nullopt;
  if (const auto odd = std::ranges::find_if_not(body, is_bits); odd != body.end()) {
    if (is_spaced || 4 * std::ranges::count_if(body, is_bits) < 3 * std::ssize(body)) {
      return std::nullopt;
    }
    throw Fault{odd->number, "this row of the incidence matrix holds more than 0 and 1"};
  }
  Matrix matrix{.column_names = column_names, .first_symbol = settings.first_symbol};
  std::size_t marks = 0;
  for (const Line& line : body) {
    Matrix::MarkedRow& row = matrix.rows.emplace_back(Matrix::MarkedRow{line.number});
    std::size_t width = 0;
    for (const char bit : trimmed(line.text)) {
      if (bit == '1') row.columns.push_back(width);
      if (bit == '1') require_at_most(++marks, most_cells, "mark", line.number);
      if (bit != ' ') ++width;
    }
    if (matrix.width == 0) matrix.width = width;
    if (matrix.width < 3 && !is_matrix_format(format)) return std::nullopt;
    if (width != matrix.width) {
      throw Fault{line.number, std::format("this row of the incidence matrix has {}, and the "
                                           "first has {}",
                                           counted(width, "column"), matrix.width)};
    }
  }
  Reading reading = oriented(matrix, format);
  if (first != lines.begin()) note_titles(reading, (first - 1)->number);
  return reading;
}

std::optional<Reading> read_mark_matrix(std::span<const Row> rows, const ReadSettings& settings) {
  const InputFormat format = settings.format;
  const auto first = std::ranges::find_if(rows, starts_marks);
  const std::span body(first, rows.end());
  if (body.empty() || body.size() < rows.size() - body.size()) return std::nullopt;
  if (!is_matrix_format(format) && !looks_like_marks(body)) return std::nullopt;
  const auto unmarked =
      std::ranges::count_if(body, [](auto& row) { return !is_mark(row.cells[0]); });
  const std::size_t skipped = 3 * unmarked >= std::ssize(body) ? 1 : 0;
  Matrix matrix{.first_symbol = settings.first_symbol};
  for (const Row& row : body) {
    Matrix::MarkedRow& marked = matrix.rows.emplace_back(Matrix::MarkedRow{row.line});
    if (skipped > 0) matrix.row_names.push_back(row.cells.front());
    for (std::size_t place = skipped; place < row.cells.size(); ++place) {
      const auto value = mark_value(row.cells[place]);
      if (!value) {
        throw Fault{row.line, quote(row.cells[place]) + " is no mark of an incidence matrix"};
      }
      if (!*value) continue;
      marked.columns.push_back(place - skipped);
      matrix.width = std::max(matrix.width, place - skipped + 1);
    }
  }
  auto titles_end = first;
  if (first != rows.begin()) {
    std::vector<std::string> names = (first - 1)->cells;
    while (!names.empty() && names.back().empty()) names.pop_back();
    if (names.size() >= matrix.width) {
      if (names.size() > matrix.width && skipped > 0) names.erase(names.begin());
      if (std::set(names.begin(), names.end()).size() != names.size()) {
        throw Fault{(first - 1)->line, "two columns of the incidence matrix have the same name"};
      }
      matrix.column_names = std::move(names);
      --titles_end;
    }
  }
  Reading reading = oriented(matrix, format);
  if (titles_end != rows.begin()) note_titles(reading, (titles_end - 1)->line);
  return reading;
}

}  // namespace decksat::formats
