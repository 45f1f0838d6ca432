// Most rows of a grid are plainly cards: they have the usual size, and their cells recur. Those
// show which columns hold symbols. Each other row is then held against them, and is kept, left out,
// or made a reason to refuse the file.
#include "formats/decks/margins.hpp"

#include <algorithm>
#include <format>
#include <set>

#include "formats/decks/columns.hpp"
#include "formats/decks/odd_rows.hpp"
#include "support/text.hpp"

namespace decksat::formats {
namespace {

// No file has so many titles and notes.
constexpr std::size_t many_rows = 1000;

class MarginCutter {
 public:
  MarginCutter(Grid grid, const ReadSettings& settings)
      : grid_(std::move(grid)), rows_(grid_.rows), settings_(settings), usual_(usual_size(rows_)) {}

  Reading result() {
    find_odd_rows();
    find_columns();
    find_stray_symbols();

    const std::size_t odd_count = std::ranges::count(is_odd_, true);
    if (odd_count == rows_.size() || odd_count > many_rows) is_odd_.assign(rows_.size(), false);
    take_playing_rows();
    std::vector<OddRow> odd = odd_rows();
    for (std::size_t place = 0; place < rows_.size(); ++place) {
      if (!is_odd_[place]) clear_other_columns(place);
    }
    if (!odd.empty()) sort(odd);
    for (std::size_t place = 0; place < rows_.size(); ++place) {
      if (!is_odd_[place]) reading_.cards.push_back(std::move(rows_[place]));
    }
    drop_empty(reading_.cards);
    return std::move(reading_);
  }

 private:
  // Of a long row in a long file, the start tells enough. A dual has no such rows.
  std::span<const std::string> start_of(const Row& row) const {
    constexpr std::size_t most_cells_asked = 32;
    return std::span(row.cells).first(
        settings_.dual ? row.cells.size() : std::min(row.cells.size(), most_cells_asked));
  }

  // A heading may come again on each page, which makes no symbols of its words.
  void count_cells() {
    const std::span<const Row> top = std::span(rows_).first(std::min<std::size_t>(3, rows_.size()));
    for (const Row& row : rows_) {
      const auto first = std::ranges::find(top, row.cells, &Row::cells);
      if (first != top.end() && &*first != &row) continue;
      for (const std::string& cell :
           rows_.size() > many_rows ? start_of(row) : std::span(row.cells))
        ++counts_[cell];
    }
  }

  // A short row, as "=== Title ===" is, may repeat a cell that no other has.
  bool recurs(const std::string& cell, const Row& row) const {
    constexpr std::size_t short_row = 12;
    if (cell.empty() || cell == "?") return !cell.empty();
    return counts_.at(cell) >
           (row.cells.size() <= short_row ? std::ranges::count(row.cells, cell) : 1);
  }

  void find_odd_rows() {
    count_cells();
    std::vector<std::size_t> recurring;
    for (const Row& row : rows_) {
      recurring.push_back(
          std::ranges::count_if(start_of(row), [&](auto& cell) { return recurs(cell, row); }));
    }
    std::vector<std::size_t> sorted = recurring;
    std::ranges::sort(sorted);
    const std::size_t median = sorted[sorted.size() / 2];
    const bool is_even = 2 * std::ranges::count(rows_, usual_, size_of) > std::ssize(rows_);
    bool is_above = true;
    // There may be a line of sizes, and a heading.
    int heads = 0;
    for (std::size_t place = 0; place < rows_.size(); ++place) {
      const Row& row = rows_[place];
      const bool has_odd_size = size_of(row) != usual_;
      // The rows of a dual have any size.
      const bool may_be_odd = median > 0 && (!settings_.dual || recurring[place] < size_of(row));
      const bool is_foreign = may_be_odd && 2 * recurring[place] <= median;
      const bool is_odd =
          is_foreign || (may_be_odd && (settings_.dual || (is_even && has_odd_size)));
      is_above = is_above && place < most_title_rows && place + 1 < rows_.size() &&
                 (is_odd || (may_head(place) && ++heads <= 2));
      is_odd_.push_back(is_odd || is_above);
      const bool has_corner =
          is_above && !recurs(row.cells.front(), row) && counting_in(row.cells).first > 0 &&
          pattern_of(row.cells.front()) != pattern_of(rows_[place + 1].cells.front());
      is_foreign_.push_back(is_foreign || has_corner ||
                            (is_above && (has_odd_size || recurring[place] == 0)));
      if (is_above && grid_.has_columns && size_of(row) + 1 >= usual_ &&
          row.cells.size() >= usual_ &&
          (recurring[place] == 0 || (has_corner && heading_.empty()))) {
        heading_ = row.cells;
      }
    }
  }

  // Whether the row may count the columns or state the deck's sizes, though its cells recur.
  bool may_head(std::size_t place) const {
    const std::vector<std::string>& cells = rows_[place].cells;
    const auto counts_cards = [&](std::int64_t number) {
      return std::cmp_less(number + place, rows_.size()) && 2 * number >= std::ssize(rows_);
    };
    return 2 * counting_in(cells).size > size_of(rows_[place]) ||
           (cells.size() <= most_stated_sizes &&
            std::ranges::any_of(stated_numbers(join(cells, " ")), counts_cards));
  }

  // A dual is as far from a deck as it lacks rows, so it needs them all.
  bool is_sample_full(const Rows& sample) const {
    return sample.size() > sampled_rows && !settings_.dual;
  }

  void find_columns() {
    Rows sample;
    for (std::size_t place = 0; place < rows_.size() && !is_sample_full(sample); ++place) {
      if (!is_foreign_[place]) sample.push_back(rows_[place]);
    }
    if (sample.empty()) sample.push_back(rows_.back());
    columns_ = other_columns(std::move(sample), heading_, grid_.has_labels, settings_);
    const auto has_words = [](const Row& row) { return !words_in(row.cells.front()).empty(); };
    for (const std::size_t column : columns_) {
      if (column == 0 && grid_.has_labels) {
        if (std::ranges::any_of(rows_, has_words)) reading_.left_out = "the cards' labels";
        continue;
      }
      leave_out(std::format("{} {}", grid_.is_transposed ? "row" : "column",
                            grid_.has_labels ? column : column + 1),
                "labels or notes, not as symbols");
    }
  }

  bool is_other_column(std::size_t column) const {
    return std::ranges::binary_search(columns_, column);
  }

  // The cells in the columns of labels, which come first.
  std::string label_of(const Row& row) const {
    std::vector<std::string_view> parts;
    for (std::size_t column = 0; column < row.cells.size(); ++column) {
      if (row.cells[column].empty()) continue;
      if (!is_other_column(column)) break;
      parts.emplace_back(row.cells[column]);
    }
    return join(parts, " ");
  }

  std::vector<std::string> symbols_of(const Row& row) const {
    std::vector<std::string> cells;
    for (std::size_t column = 0; column < row.cells.size(); ++column) {
      if (!row.cells[column].empty() && !is_other_column(column))
        cells.push_back(row.cells[column]);
    }
    return cells;
  }

  // A symbol too many on a card must not pass for a note, in a column that has few of those.
  void find_stray_symbols() {
    for (const std::size_t column : columns_) {
      if (column == 0) continue;
      CellCounts in_column;
      std::vector<std::size_t> filled;
      for (std::size_t place = 0; place < rows_.size(); ++place) {
        const std::vector<std::string>& cells = rows_[place].cells;
        if (column >= cells.size() || cells[column].empty()) continue;
        ++in_column[cells[column]];
        filled.push_back(place);
      }
      if (2 * filled.size() > rows_.size() + 2) continue;
      for (const std::size_t place : filled) {
        const std::string& cell = rows_[place].cells[column];
        if (counts_[cell] > in_column[cell]) stray_symbols_.emplace(place, column);
      }
    }
  }

  // A card of which nothing else is left keeps its label, so that it does not vanish.
  void clear_other_columns(std::size_t place) {
    Row& card = rows_[place];
    const auto is_filled = [&](std::size_t column) {
      return column < card.cells.size() && !card.cells[column].empty();
    };
    if (std::cmp_equal(std::ranges::count_if(columns_, is_filled), size_of(card))) return;
    for (const std::size_t column : columns_) {
      if (is_filled(column) && !stray_symbols_.contains({place, column}))
        card.cells[column].clear();
    }
  }

  // Makes the sample of cards. An odd row that plays with them is a card too, as is a first card
  // that looks like a heading.
  void take_playing_rows() {
    const std::size_t first = std::ranges::find(is_odd_, false) - is_odd_.begin();
    for (std::size_t place = first; place < rows_.size() && !is_sample_full(sample_); ++place) {
      if (is_odd_[place]) continue;
      sample_.push_back({rows_[place].line, symbols_of(rows_[place])});
      labels_.push_back(label_of(rows_[place]));
    }
    if (settings_.dual || std::ranges::count(is_odd_, true) == 0) return;
    KnownCards known(usual_size(sample_));
    for (const Row& card : sample_) known.add(card.cells);
    for (std::size_t place = rows_.size(); place-- > 0;) {
      if (!is_odd_[place]) continue;
      const std::string label = label_of(rows_[place]);
      Row card{rows_[place].line, symbols_of(rows_[place])};
      if (label.empty() != labels_[0].empty() ||
          number_in(label).has_value() != number_in(labels_[0]).has_value() ||
          !known.plays(card.cells)) {
        continue;
      }
      is_odd_[place] = false;
      if (place < first) labels_.insert(labels_.begin(), label);
      if (is_sample_full(sample_)) continue;
      known.add(sample_.emplace_back(std::move(card)).cells);
    }
  }

  std::vector<OddRow> odd_rows() const {
    const auto is_plain = std::logical_not<>();
    const std::size_t first = std::ranges::find_if(is_odd_, is_plain) - is_odd_.begin();
    const std::size_t end =
        std::find_if(is_odd_.rbegin(), is_odd_.rend(), is_plain).base() - is_odd_.begin();
    const bool has_gaps = 2 * std::ranges::count_if(rows_, &Row::after_gap) > std::ssize(rows_) + 2;
    const auto has_gap = [&](std::size_t from, std::size_t to) {
      return !has_gaps &&
             std::ranges::any_of(std::span(rows_).subspan(from, to + 1 - from), &Row::after_gap);
    };
    std::vector<OddRow> odd;
    for (std::size_t place = 0; place < rows_.size(); ++place) {
      if (!is_odd_[place]) continue;
      std::vector<std::string> filled = rows_[place].cells;
      std::erase(filled, "");
      OddRow& row = odd.emplace_back(OddRow{place, join(filled, " ").substr(0, most_judged_bytes),
                                            label_of(rows_[place]), symbols_of(rows_[place])});
      if (place < first) row.position = Position::above;
      if (place >= end) row.position = Position::below;
      row.stands_apart =
          place < first ? has_gap(place + 1, first) : has_gap(std::min(place, end), place);
    }
    return odd;
  }

  void sort(std::vector<OddRow>& odd) {
    KnownCards known(usual_size(sample_));
    for (std::size_t place = 0; place < rows_.size(); ++place) {
      if (!is_odd_[place]) known.add(rows_[place].cells);
    }
    const Fit fit = fit_of(sample_, settings_.dual);
    assign_roles(odd, known, fit, labels_, grid_, settings_);
    for (const OddRow& row : odd) settle(row, fit);
    refuse_if_cut_off(odd.front(), known);
  }

  // Among rows that are far from a deck, a doubtful one is one more faulty card.
  void settle(const OddRow& row, const Fit& fit) {
    const bool is_titled = settings_.format == InputFormat::titled;
    if (row.role == Role::card ||
        (row.role == Role::doubtful && !is_titled && !fit.is_near_a_deck())) {
      is_odd_[row.place] = false;
      return clear_other_columns(row.place);
    }
    const int line = rows_[row.place].line;
    if (row.role == Role::doubtful && !is_titled && !reading_.refusal) {
      reading_.refusal = {
          line,
          std::format("{} may be a faulty card, or a title or note; if it is a card, mend it or "
                      "give --input-format plain, and if not, give --input-format titled",
                      quote(row.text))};
    }
    const char* const title =
        row.cells.size() > 1 && rows_[row.place].cells == heading_ ? "a heading" : "a title";
    leave_out(grid_.is_transposed ? quote(row.text) : std::format("line {}", line),
              std::format("{}, not a card", row.position == Position::above ? title : "a note"));
  }

  void refuse_if_cut_off(const OddRow& row, const KnownCards& known) {
    const std::vector<std::int64_t> stated = stated_numbers(row.text);
    const auto cards = std::ranges::count(is_odd_, false) - (is_odd_[row.place] ? 0 : 1);
    if (settings_.allow_blanks || row.position != Position::above || known.order() <= 3 ||
        stated.size() != 2 || std::cmp_not_equal(stated[1], known.order()) || stated[0] <= cards) {
      return;
    }
    reading_.refusal = {
        rows_[row.place].line,
        std::format("this line announces {}, but {} follow; is the file cut off? If the "
                    "line is a card, give --input-format plain",
                    counted(stated[0], "card"), cards)};
  }

  void leave_out(const std::string& part, std::string_view taken_as) {
    constexpr std::size_t most_remarks = 20;
    reading_.left_out = part;
    ++reading_.omissions;
    if (reading_.remarks.size() == most_remarks)
      reading_.remarks.emplace_back("so are further lines");
    if (reading_.remarks.size() > most_remarks) return;
    reading_.remarks.push_back(
        std::format("{} is taken as {}; --input-format plain keeps it", part, taken_as));
  }

  Grid grid_;
  Rows& rows_;
  const ReadSettings& settings_;
  std::size_t usual_;
  // It points into the cells, so it is of use only until those are cleared.
  CellCounts counts_;
  // By row: it is not plainly a card; few of its cells recur, so it tells nothing of the columns.
  std::vector<bool> is_odd_;
  std::vector<bool> is_foreign_;
  std::vector<std::string> heading_;
  // Those that hold no symbols, and by row and column the symbols that are in them all the same.
  std::vector<std::size_t> columns_;
  std::set<std::pair<std::size_t, std::size_t>> stray_symbols_;
  // The first plain cards without those columns, and their labels.
  Rows sample_;
  std::vector<std::string> labels_;
  Reading reading_;
};

}  // namespace

Reading without_margins(Grid grid, const ReadSettings& settings) {
  std::erase_if(grid.rows, [](const Row& row) { return size_of(row) == 0; });
  if (grid.rows.empty() || settings.format == InputFormat::plain) {
    drop_empty(grid.rows);
    return {.cards = std::move(grid.rows)};
  }
  return MarginCutter(std::move(grid), settings).result();
}

}  // namespace decksat::formats
