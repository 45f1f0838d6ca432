// In a deck every symbol repeats, and none is on all cards. So a column in which nothing repeats
// holds labels, as does "Card" before "1". Under a heading, any column may hold something else.
// Each such column is left out only if the rows are no further from a deck without it.
#include "formats/decks/columns.hpp"

#include <algorithm>
#include <set>

#include "formats/decks/fit.hpp"
#include "formats/text/words.hpp"

namespace decksat::formats {
namespace {

// Of a wider table, only the columns near its two ends are looked at.
constexpr std::size_t most_columns = 40;

// Each of these may fail in a few rows, as a faulty card may have its cells in other columns.
struct ColumnFacts {
  std::size_t filled = 0;
  bool is_constant = false;
  // Its cell is more than once in each row.
  bool is_separator = false;
  // Nothing repeats within the column, or nothing of it is anywhere else in the grid either.
  bool is_distinct = false;
  bool is_lonely = false;
  // As "Card 1", "Card 2" and so on.
  bool is_numbering = false;
  // That of a row in the middle.
  std::string cell;
};

ColumnFacts facts_of(const Rows& rows, std::size_t column, const CellCounts& counts) {
  std::vector<std::string_view> cells;
  for (const Row& row : rows) {
    if (column < row.cells.size() && !row.cells[column].empty())
      cells.emplace_back(row.cells[column]);
  }
  if (cells.empty()) return {};
  const std::size_t slips = rows.size() < 4 ? 0 : 1 + (rows.size() / 12);
  const auto holds = [&](std::size_t times) { return times + slips >= rows.size(); };
  const std::string_view middle = cells[cells.size() / 2];
  std::size_t in_order = 1;
  for (std::size_t place = 1; place < cells.size(); ++place) {
    const auto number = number_in(cells[place]);
    const bool is_next = number && *number - 1 == number_in(cells[place - 1]);
    if (is_next && pattern_of(cells[place]) == pattern_of(middle)) ++in_order;
  }
  const bool is_distinct = holds(std::set(cells.begin(), cells.end()).size());
  const auto is_lonely = [&](std::string_view cell) { return counts.at(cell) == 1; };
  return {.filled = cells.size(),
          .is_constant = holds(std::ranges::count(cells, middle)),
          .is_separator = std::cmp_greater(2 * counts.at(middle), 3 * rows.size()),
          .is_distinct = is_distinct,
          .is_lonely = holds(std::ranges::count_if(cells, is_lonely)),
          .is_numbering = is_distinct && in_order > 1 && holds(in_order + slips) &&
                          (number_in(cells[0]) <= 2 || number_in(cells[1]) <= 2),
          .cell = std::string(middle)};
}

Rows without_column(Rows rows, std::size_t column) {
  for (Row& row : rows) {
    if (column < row.cells.size()) row.cells[column].clear();
  }
  return rows;
}

class ColumnSorter {
 public:
  ColumnSorter(Rows cards, std::span<const std::string> heading, const ReadSettings& settings)
      : cards_(std::move(cards)), heading_(heading), settings_(settings) {
    // "Symbol 1, Symbol 2" names the columns of symbols, but "0, 1" may name those of labels too.
    const Counting counting = counting_in(heading);
    if (counting.size > 0 && !is_whole(heading[counting.first])) symbol_columns_ = counting;
    std::size_t width = 0;
    CellCounts counts;
    for (const Row& row : cards_) {
      width = std::max(width, row.cells.size());
      for (const std::string& cell : row.cells) ++counts[cell];
    }
    columns_.resize(std::min(width, most_columns + greatest_order));
    for (std::size_t column = 0; column < columns_.size(); ++column) {
      const bool is_near_an_end = column < 4 || column + 4 >= width;
      if (width <= most_columns || is_near_an_end)
        columns_[column] = facts_of(cards_, column, counts);
    }
  }

  void leave_out(std::size_t column) {
    cards_ = without_column(std::move(cards_), column);
    left_out_.push_back(column);
    columns_[column].filled = 0;
  }

  void leave_out_labels() {
    const std::size_t first = first_column();
    if (first < columns_.size()) leave_out(first);
  }

  std::vector<std::size_t> result() {
    // Even from a deck that is unfinished or far from right, these are left out.
    leave_out_while_no_worse([&](std::size_t column) { return is_plainly_other(column); });
    std::vector<std::size_t> plainly_other = left_out_;
    leave_out_while_no_worse([&](std::size_t column) { return is_filler(column); });
    leave_out_while_no_worse([&](std::size_t column) { return may_be_other(column); });
    const Fit fit = fit_of(cards_, settings_.dual);
    const bool is_borne_out =
        fit.is_near_a_deck() && fit.recurring > 0.85 && !settings_.allow_blanks;
    std::vector<std::size_t> columns = is_borne_out ? left_out_ : plainly_other;
    std::ranges::sort(columns);
    return columns;
  }

 private:
  std::size_t first_column() const {
    return std::ranges::find_if(columns_, &ColumnFacts::filled) - columns_.begin();
  }

  bool is_headed(std::size_t column) const {
    return column < heading_.size() && !heading_[column].empty();
  }

  bool is_symbol_column(std::size_t column) const {
    return column >= symbol_columns_.first && column < symbol_columns_.first + symbol_columns_.size;
  }

  // Whether its cells start with another kind of character than all symbols, as "Ann" among "owl".
  bool stands_out(std::size_t column) const {
    const CharacterKind kind = first_character(columns_[column].cell).kind;
    for (const Row& row : cards_) {
      for (std::size_t place = 0; place < row.cells.size(); ++place) {
        if ((place == column) != (first_character(row.cells[place]).kind == kind) &&
            !row.cells[place].empty()) {
          return false;
        }
      }
    }
    return cards_.size() > 2;
  }

  bool is_plainly_other(std::size_t column) const {
    if (symbol_columns_.size > 0 && is_headed(column)) return true;
    const ColumnFacts& facts = columns_[column];
    if (column != first_column() || cards_.size() < 3 || usual_size(cards_) < 3) return false;
    return facts.is_numbering || (facts.is_lonely && stands_out(column));
  }

  // The same in each row: the word before a label's number, or what separates the symbols.
  bool is_filler(std::size_t column) const {
    const ColumnFacts& facts = columns_[column];
    if (!facts.is_constant) return false;
    const bool is_before_number = column + 1 < columns_.size() && columns_[column + 1].is_numbering;

    return is_before_number || facts.is_separator || words_in(facts.cell).empty();
  }

  bool may_be_other(std::size_t column) const {
    const ColumnFacts& facts = columns_[column];
    const auto is_common = [&](const ColumnFacts& other) {
      return 2 * other.filled > cards_.size();
    };
    const bool is_outermost =
        column == first_column() ||
        std::ranges::none_of(std::span(columns_).subspan(column + 1), is_common);
    if (!is_outermost && !is_headed(column)) return false;
    if (facts.is_numbering || (facts.is_lonely && stands_out(column))) return true;
    // Each of a few cards may well have a symbol that no other has yet.
    if (facts.is_distinct && cards_.size() <= usual_size(cards_)) return false;
    if (is_headed(column)) return facts.filled > 1 || !left_out_.empty();
    return facts.is_lonely || (facts.is_distinct && column == first_column());
  }

  template <typename Predicate>
  void leave_out_while_no_worse(const Predicate& may_go) {
    while (left_out_.size() < most_columns) {
      std::optional<std::size_t> best;
      std::optional<int> least_excess;
      for (std::size_t column = 0; column < columns_.size(); ++column) {
        if (columns_[column].filled == 0 || is_symbol_column(column) || !may_go(column)) continue;
        settings_.stop.check();
        if (!least_excess) {
          const Fit fit = fit_of(cards_, settings_.dual);
          if (fit.is_deck() && cards_.size() <= sampled_rows) return;
          least_excess = fit.excess + 1;
        }
        // A note among the rows may share a number with a label. But numbers that are symbols too
        // are labels only if they do harm.
        const ColumnFacts& facts = columns_[column];
        const int allowance = !facts.is_numbering ? 0 : (facts.is_lonely ? 2 : -1);
        const int excess =
            fit_of(without_column(cards_, column), settings_.dual).excess - allowance;
        if (excess >= *least_excess) continue;
        best = column;
        least_excess = excess;
      }
      if (!best) return;
      leave_out(*best);
    }
  }

  Rows cards_;
  std::span<const std::string> heading_;

  const ReadSettings& settings_;
  Counting symbol_columns_;
  std::vector<ColumnFacts> columns_;
  std::vector<std::size_t> left_out_;
};

}  // namespace

Counting counting_in(std::span<const std::string> cells) {
  const auto starts = [](const std::string& cell) {
    return cell == "A" || number_in(cell).value_or(2) <= 1;
  };
  const auto follows = [](const std::string& cell, const std::string& before) {
    if (cell.size() == 1 && before.size() == 1 && cell[0] == before[0] + 1) return true;
    return number_in(before) && number_in(cell) == *number_in(before) + 1 &&
           pattern_of(cell) == pattern_of(before);
  };
  Counting longest;
  for (std::size_t first = 0, end = 1; first < cells.size(); first = end++) {
    if (!starts(cells[first])) continue;
    while (end < cells.size() && follows(cells[end], cells[end - 1])) ++end;
    if (end - first > std::max<std::size_t>(longest.size, 1)) longest = {first, end - first};
  }
  return longest;
}

std::vector<std::size_t> other_columns(Rows cards, std::span<const std::string> heading,
                                       bool has_labels, const ReadSettings& settings) {
  ColumnSorter sorter(std::move(cards), heading, settings);
  if (has_labels) {
    sorter.leave_out(0);
  } else if (settings.format == InputFormat::labelled) {
    sorter.leave_out_labels();
  }
  return sorter.result();
}

}  // namespace decksat::formats
