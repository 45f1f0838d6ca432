#include "formats/table.hpp"

#include <algorithm>
#include <array>
#include <format>
#include <unordered_map>

#include "formats/cells.hpp"
#include "formats/unicode.hpp"
#include "support/text.hpp"

namespace decksat::formats {
namespace {

using Cells = std::span<const std::string>;
using Uses = std::unordered_map<std::string, int>;

constexpr int most_title_rows = 12;
constexpr std::string_view keep_all_hint = "--input-format plain keeps it";

Uses count_uses(std::span<const Row> rows) {
  Uses uses;
  for (const Row& row : rows) {
    for (const std::string& cell : row.cells) ++uses[cell];
  }
  return uses;
}

bool is_whole(const std::string& cell) {
  return whole_number(cell).has_value();
}

// "Symbol 1", "Symbol 2", ... or 0, 1, ...: one stem, and numbers that rise from 0 or 1. Labels
// may have gaps, where cards were taken out.
bool is_numbered(Cells cells, bool allow_gaps) {
  std::string_view stem;
  std::int64_t last = -1;
  for (const std::string_view cell : cells) {
    const std::size_t digits = cell.find_last_not_of("0123456789") + 1;
    const auto number = whole_number(cell.substr(digits));
    if (last < 0) stem = cell.substr(0, digits);
    if (!number || cell.substr(0, digits) != stem || *number <= last) return false;
    if (!allow_gaps && *number > std::max<std::int64_t>(last, 0) + 1) return false;
    last = *number;
  }
  return cells.size() >= 2;
}

bool starts_with_any(const std::string& cell, std::initializer_list<std::string_view> words) {
  const std::string folded = case_folded(cell);
  return std::ranges::any_of(words, [&](auto word) { return folded.starts_with(word); });
}

bool heads_labels(const std::string& cell) {
  constexpr std::array words{"card",        "cards",     "card id", "card_id", "card no",
                             "card number", "card name", "carte",   "karte",   "carta",
                             "id",          "no",        "no.",     "nr",      "number",
                             "index",       "name",      "label",   "#"};
  return std::ranges::count(words, case_folded(cell)) > 0;
}

bool names_a_column(const std::string& cell) {
  return starts_with_any(cell, {"symbol", "image", "picture", "icon", "item", "slot", "col", "pos",
                                "first", "second", "third", "fourth", "fifth"});
}

bool reads_as_heading(Cells cells) {
  return heads_labels(cells.front()) || std::ranges::all_of(cells, names_a_column);
}

// Under a heading such as "Card, Symbol 1, Symbol 2, Notes", only the symbols' columns count.
// Gives the heading's line, if there is one.
std::optional<int> keep_symbol_columns(std::vector<Row>& rows) {
  const auto is_slot = [](const std::string& cell) {
    return !cell.empty() && cell.back() >= '0' && cell.back() <= '9' && names_a_column(cell);
  };
  const auto end = rows.begin() + std::min<std::ptrdiff_t>(most_title_rows, std::ssize(rows));
  const auto heading = std::find_if(rows.begin(), end, [&](const Row& row) {
    return row.cells.size() <= 2 * std::size_t{greatest_order} &&
           std::ranges::count_if(row.cells, is_slot) >= 2;
  });
  if (heading == end || heading + 1 == rows.end()) return std::nullopt;
  // Symbols may be called "image1" too. Then the rows below have the same names.
  for (const Row& row : std::span(heading + 1, rows.end())) {
    if (std::ranges::find_first_of(row.cells, heading->cells, [&](auto& cell, auto& title) {
          return cell == title && !cell.empty();
        }) != row.cells.end()) {
      return std::nullopt;
    }
  }
  std::vector<bool> is_kept;
  for (const std::string& cell : heading->cells) is_kept.push_back(is_slot(cell));
  const int line = heading->line;
  rows.erase(rows.begin(), heading + 1);
  for (Row& row : rows) {
    for (std::size_t column = 0; column < std::min(row.cells.size(), is_kept.size()); ++column) {
      if (!is_kept[column]) row.cells[column].clear();
    }
  }
  return line;
}

class TableReader {
 public:
  TableReader(std::vector<Row> rows, const ReadSettings& settings, Labels labels)
      : rows_(std::move(rows)), settings_(settings), labels_(labels), uses_(count_uses(rows_)) {}

  Reading run() {
    for (int dropped = 0; dropped < most_title_rows && rows_.size() > 2; ++dropped) {
      if (!drop_sizes() && !drop_title()) break;
    }
    drop_footer();
    drop_labels();
    return {.cards = std::move(rows_), .remarks = std::move(remarks_)};
  }

 private:
  std::span<const Row> body() const { return std::span(rows_).subspan(1); }

  std::ptrdiff_t known_cells(const Row& row) const {
    const Uses own = count_uses({&row, 1});
    return std::ranges::count_if(row.cells, [&](const std::string& cell) {
      return cell == "?" || uses_.at(cell) > own.at(cell);
    });
  }

  void drop_row(std::size_t place, std::string_view taken_as) {
    remarks_.push_back(std::format("line {} is taken as {}, not a card; {}", rows_[place].line,
                                   taken_as, keep_all_hint));
    for (const std::string& cell : rows_[place].cells) --uses_[cell];
    rows_.erase(rows_.begin() + static_cast<std::ptrdiff_t>(place));
  }

  // "13 4": the number of cards, and perhaps the order and the number of symbols, in any order.
  bool drop_sizes() {
    const std::vector<std::string>& cells = rows_.front().cells;
    if (cells.size() > 3 || !std::ranges::all_of(cells, is_whole)) return false;
    const auto order = static_cast<std::int64_t>(usual_size(body()));
    const std::int64_t cards = std::ssize(body());
    const auto symbols = [&] { return std::ssize(count_uses(body())); };
    std::vector<std::int64_t> stated;
    for (const std::string& cell : cells) stated.push_back(*whole_number(cell));
    const auto states = [&](std::vector<std::int64_t> sizes) {
      return std::ranges::is_permutation(stated, sizes);
    };
    const bool fits = states({cards}) || states({cards, order}) || states({cards, symbols()}) ||
                      states({cards, order, symbols()});
    const bool has_card_size = std::ssize(cells) == order;
    if (fits && (!has_card_size || count_defects(rows_) > count_defects(body()))) {
      drop_row(0, "the deck's sizes");
      return true;
    }
    if (!settings_.allow_blanks && order > 3 && stated.size() == 2 && stated[1] == order &&
        stated[0] > cards) {
      throw Fault{rows_.front().line,
                  std::format("this line announces {}, but {} follow; is the file cut off? If the "
                              "line is a card, give --input-format plain",
                              counted(stated[0], "card"), cards)};
    }
    return false;
  }

  bool drop_title() {
    const Row& first = rows_.front();
    const Cells cells = first.cells;
    const std::size_t order = usual_size(body());
    const bool body_is_numbers = std::ranges::all_of(
        body().last(2), [](const Row& row) { return std::ranges::all_of(row.cells, is_whole); });
    const bool is_words = 2 * std::ranges::count_if(cells, is_whole) <= std::ssize(cells);
    const bool differs_in_kind = body_is_numbers ? is_words : std::ranges::all_of(cells, is_whole);
    const std::ptrdiff_t known = known_cells(first);
    const bool is_prose = body_is_numbers && is_words && 2 * known < std::ssize(cells);
    // A heading of column numbers, as data frames write it, shares them with the row labels.
    const bool is_index = differs_in_kind && !body_is_numbers && is_numbered(cells, false);
    const bool stands_apart = rows_[1].after_gap && !rows_[2].after_gap;
    if (body_is_numbers && std::ranges::all_of(cells, is_whole)) return false;
    if (known > 0 && !is_prose && !is_index && !stands_apart && !heads_labels(cells.front()))
      return false;
    if (2 * known >= std::ssize(cells) && !is_index) return false;
    const bool numbers_columns = !is_whole(cells.back()) && is_numbered(cells.subspan(1), false);
    const bool is_heading = reads_as_heading(cells) || numbers_columns || is_index;
    const bool is_odd = cells.size() != order && (!settings_.allow_blanks || cells.size() <= 1);

    if (!is_heading && !is_odd && !stands_apart && !is_prose) {
      remarks_.push_back(std::format(
          "line {} shares no symbol with the others, but is taken as a card; if it is a title, "
          "start it with '# '",
          first.line));
      return false;
    }
    if (labels_ == Labels::unknown && cells.size() == order && heads_labels(cells.front())) {
      labels_ = Labels::first_column;
    }
    drop_row(0, is_heading ? "a heading" : "a title");
    return true;
  }

  // Only after a gap: otherwise it may be what is left of a card that was cut off.
  void drop_footer() {
    const std::size_t last = rows_.size() - 1;
    if (rows_.size() > 3 && rows_[last].after_gap && !rows_[last - 1].after_gap &&
        rows_[last].cells.size() != usual_size(rows_) &&
        2 * known_cells(rows_[last]) < std::ssize(rows_[last].cells)) {
      drop_row(last, "a closing note");
    }
  }

  bool has_labels() {
    if (labels_ != Labels::unknown) return labels_ == Labels::first_column;
    if (rows_.size() < 3 || usual_size(rows_) < 3) return false;
    std::vector<std::string> column;
    for (const Row& row : rows_) column.push_back(row.cells.front());
    const bool are_unused =
        std::ranges::all_of(column, [&](auto& cell) { return uses_[cell] == 1; });
    // A cyclic deck has a rising first column too, but is the worse for losing it.
    const bool mends = 2 * count_defects(rows_, 1) < count_defects(rows_);
    const bool is_card_word = starts_with_any(column.front(), {"card"});
    if (is_numbered(column, is_card_word || mends) && (are_unused || mends)) {
      remarks_.push_back(std::format(
          "the first column is taken as the cards' labels, not as symbols; {}", keep_all_hint));
      return true;
    }
    if (are_unused && !settings_.allow_blanks) {
      remarks_.emplace_back(
          "the first column is taken as symbols, though each is on one card only; if it holds "
          "labels, give --input-format labelled");
    }
    return false;
  }

  void drop_labels() {
    if (!has_labels()) return;
    for (Row& row : rows_) row.cells.erase(row.cells.begin());
  }

  std::vector<Row> rows_;
  ReadSettings settings_;
  Labels labels_;
  Uses uses_;
  std::vector<std::string> remarks_;
};

}  // namespace

Reading read_table(std::vector<Row> rows, const ReadSettings& settings, Labels labels) {
  const bool is_plain = settings.format == InputFormat::plain;
  if (settings.format == InputFormat::labelled && labels == Labels::unknown) {
    labels = Labels::first_column;
  }
  const auto heading =
      is_plain || labels != Labels::unknown ? std::nullopt : keep_symbol_columns(rows);
  drop_empty(rows);
  if (heading) {
    return {
        .cards = std::move(rows),
        .remarks = {std::format("line {} is taken as a heading, and its numbered columns as the "
                                "symbols; {}",
                                *heading, keep_all_hint)}};
  }
  if (rows.empty() || is_plain) return {.cards = std::move(rows)};
  return TableReader(std::move(rows), settings, labels).run();
}

}  // namespace decksat::formats
