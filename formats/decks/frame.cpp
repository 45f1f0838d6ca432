#include "formats/decks/frame.hpp"

#include <algorithm>
#include <format>
#include <unordered_map>

#include "formats/decks/fit.hpp"
#include "formats/text/unicode.hpp"
#include "support/text.hpp"

namespace decksat::formats {
namespace {

using Cells = std::vector<std::string>;
using Uses = std::unordered_map<std::string, int>;

constexpr int most_title_rows = 12;

Cells filled_cells(const Row& row) {
  Cells cells = row.cells;
  std::erase(cells, "");
  return cells;
}

Uses count_uses(std::span<const Row> rows) {
  Uses uses;
  for (const Row& row : rows) {
    for (const std::string& cell : row.cells) ++uses[cell];
  }
  uses.erase("");
  return uses;
}

bool names_a_column(const std::string& cell) {
  const std::string folded = case_folded(cell);
  return std::ranges::any_of(
      split("symbol image picture icon item slot col pos first second third fourth fifth", ' '),
      [&](std::string_view word) { return folded.starts_with(word); });
}

bool is_slot(const std::string& cell) {
  return !cell.empty() && is_whole(cell.substr(cell.size() - 1)) && names_a_column(cell);
}

bool is_lettered(const Cells& cells) {
  const std::string letters = join(cells, "");
  return cells.size() == letters.size() && std::string_view("ABCDEFGHIJKL").starts_with(letters);
}

class Frame {
 public:
  Frame(Rows rows, const ReadSettings& settings, Labels labels)
      : rows_(std::move(rows)), settings_(settings), labels_(labels), uses_(count_uses(rows_)) {}

  Reading removed() {
    const bool has_slots = labels_ == Labels::unknown && keep_slots();
    for (int dropped = 0; !has_slots && dropped < most_title_rows && rows_.size() > 2; ++dropped) {
      if (!drop_sizes() && !drop_title()) break;
    }
    if (!has_slots) drop_footer();
    if (!has_slots && has_labels()) {
      for (Row& row : rows_) std::ranges::find_if_not(row.cells, &std::string::empty)->clear();
    }
    if (has_heading_ && !settings_.allow_blanks) drop_other_columns();
    drop_empty(rows_);
    return {.cards = std::move(rows_), .remarks = std::move(remarks_)};
  }

 private:
  std::span<const Row> body() const { return std::span(rows_).subspan(1); }

  void note(const std::string& what) {
    remarks_.push_back(what + "; --input-format plain keeps it");
  }

  // The cells that are in other rows too.
  std::ptrdiff_t known_cells(const Row& row) {
    Uses own = count_uses({&row, 1});
    return std::ranges::count_if(
        row.cells, [&](const std::string& cell) { return cell == "?" || uses_[cell] > own[cell]; });
  }

  void drop_row(std::size_t place, std::string_view taken_as) {
    note(std::format("line {} is taken as {}, not a card", rows_[place].line, taken_as));
    for (const std::string& cell : filled_cells(rows_[place])) --uses_[cell];
    rows_.erase(rows_.begin() + static_cast<std::ptrdiff_t>(place));
  }

  // Under a heading such as "Card, Symbol 1, Symbol 2, Notes", only the symbols' columns count.
  bool keep_slots() {
    const auto end = rows_.begin() + std::min<std::ptrdiff_t>(most_title_rows, std::ssize(rows_));
    const auto found = std::find_if(rows_.begin(), end, [&](const Row& row) {
      return row.cells.size() <= 2 * std::size_t{greatest_order} &&
             std::ranges::count_if(row.cells, is_slot) >= 2;
    });
    if (found == end || found + 1 == rows_.end()) return false;
    const Row heading{found->line, found->cells};
    // Symbols may be called "image1" too. Then the rows below have the same names.
    const auto is_again = [&](const Row& row) { return row.cells == heading.cells; };
    const auto shares_a_name = [&](const Row& row) {
      return !is_again(row) && std::ranges::any_of(filled_cells(row), [&](auto& cell) {
        return std::ranges::count(heading.cells, cell) > 0;
      });
    };
    if (std::any_of(found + 1, rows_.end(), shares_a_name)) return false;
    rows_.erase(rows_.begin(), found + 1);
    std::erase_if(rows_, is_again);
    drop_footer();
    for (std::size_t column = 0; column < heading.cells.size(); ++column) {
      if (!is_slot(heading.cells[column])) clear_column(column);
    }
    note(std::format("line {} is taken as a heading, and its numbered columns as the symbols",
                     heading.line));
    return true;
  }

  // "13 4": the number of cards, and perhaps the order and the number of symbols, in any order.
  bool drop_sizes() {
    const Cells cells = filled_cells(rows_.front());
    if (cells.size() > 3 || !std::ranges::all_of(cells, is_whole)) return false;
    const auto order = static_cast<std::int64_t>(usual_size(body()));
    const std::int64_t cards = std::ssize(body());
    const std::int64_t symbols = std::ssize(count_uses(body()));
    std::vector<std::int64_t> stated;
    for (const std::string& cell : cells) stated.push_back(*whole_number(cell));
    const auto states = [&](std::vector<std::int64_t> sizes) {
      return std::ranges::is_permutation(stated, sizes);
    };
    const bool fits = states({cards}) || states({cards, order}) || states({cards, symbols}) ||
                      states({cards, order, symbols});
    if (fits && (std::ssize(cells) != order || fit_of(rows_).defects > fit_of(body()).defects)) {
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

  // A data frame numbers its columns, as it does its rows.
  bool is_index(const Cells& cells, bool body_is_numbers) {
    const std::span numbers = std::span(cells).subspan(is_whole(cells.front()) ? 0 : 1);
    if (!is_numbered(numbers) || !is_whole(cells.back())) return false;
    if (!body_is_numbers && numbers.size() == cells.size()) return true;
    return numbers.size() + 1 == usual_size(body()) && is_numbered(first_column(body())) &&
           2 * fit_of(body(), 0).defects < fit_of(body()).defects;
  }

  bool drop_title() {
    const Cells cells = filled_cells(rows_.front());
    const std::size_t order = usual_size(body());
    const bool body_is_numbers = std::ranges::all_of(body().last(2), [](const Row& row) {
      return std::ranges::all_of(filled_cells(row), is_whole);
    });
    const std::ptrdiff_t known = known_cells(rows_.front());
    const bool is_prose =
        body_is_numbers && 2 * std::ranges::count_if(cells, is_whole) <= std::ssize(cells);
    const bool stands_apart = rows_[1].after_gap && !rows_[2].after_gap;
    const bool has_corner = heads_labels(cells.front());
    const bool indexes = is_index(cells, body_is_numbers);
    if (!indexes) {
      if (body_is_numbers && std::ranges::all_of(cells, is_whole)) return false;
      if (known > 0 && !is_prose && !stands_apart && !has_corner) return false;
      if (2 * known >= std::ssize(cells)) return false;
    }
    const bool is_heading =
        indexes || has_corner || std::ranges::all_of(cells, names_a_column) || is_lettered(cells) ||
        (!is_whole(cells.back()) && is_numbered(std::span(cells).subspan(1))) ||
        (cells.size() == order && !body_is_numbers && is_numbered(first_column(body())));
    const bool is_odd = cells.size() != order && (!settings_.allow_blanks || cells.size() <= 1);
    if (!is_heading && !is_odd && !stands_apart && !is_prose) {
      remarks_.push_back(std::format(
          "line {} shares no symbol with the others, but is taken as a card; if it is a title, "
          "start it with '# '",
          rows_.front().line));
      return false;
    }
    if (labels_ == Labels::unknown && cells.size() == order && has_corner) {
      labels_ = Labels::first_column;
    }
    has_heading_ = is_heading && cells.size() > 1;
    drop_row(0, is_heading ? "a heading" : "a title");
    return true;
  }

  // Without a gap or a telling word, it may be what is left of a card that was cut off.
  void drop_footer() {
    const std::size_t last = rows_.size() - 1;
    if (rows_.size() <= 3 || size_of(rows_[last]) == 0) return;
    const std::string first = filled_cells(rows_[last]).front();
    const bool is_total = is_among(first, "total|total:|totals|sum") && uses_[first] == 1 &&
                          (size_of(rows_[last]) != usual_size(rows_) ||
                           is_numbered(first_column(std::span(rows_).first(last))));
    if (is_total || (rows_[last].after_gap && !rows_[last - 1].after_gap &&
                     size_of(rows_[last]) != usual_size(rows_) &&
                     std::cmp_less(2 * known_cells(rows_[last]), size_of(rows_[last])))) {
      drop_row(last, "a closing note");
    }
  }

  static Cells first_column(std::span<const Row> rows) {
    Cells column;
    for (const Row& row : rows) {
      const auto first = std::ranges::find_if_not(row.cells, &std::string::empty);
      if (first != row.cells.end()) column.push_back(*first);
    }
    return column;
  }

  bool has_labels() {
    if (labels_ != Labels::unknown) return labels_ == Labels::first_column;
    if (rows_.size() < 3 || usual_size(rows_) < 3) return false;
    const Cells column = first_column(rows_);
    const bool are_unused =
        std::ranges::all_of(column, [&](auto& cell) { return uses_[cell] == 1; });
    // A cyclic deck has a rising first column too, but is the worse for losing it.
    const std::size_t place = std::ranges::find(rows_[0].cells, column[0]) - rows_[0].cells.begin();
    const bool mends = 2 * fit_of(rows_, place).defects < fit_of(rows_).defects;
    const bool is_card_word = case_folded(column.front()).starts_with("card");
    if (is_numbered(column, is_card_word || mends) && (are_unused || mends)) {
      note("the first column is taken as the cards' labels, not as symbols");
      return true;
    }
    if (are_unused && !settings_.allow_blanks && !has_heading_) {
      remarks_.emplace_back(
          "the first column is taken as symbols, though each is on one card only; if it holds "
          "labels, give --input-format labelled");
    }
    return false;
  }

  void clear_column(std::size_t column) {
    for (Row& row : rows_) {
      if (column < row.cells.size()) row.cells[column].clear();
    }
  }

  // A table with a heading may have any other columns, and is much nearer a deck without them.
  void drop_other_columns() {
    constexpr std::size_t widest = 40;
    std::size_t width = 0;
    for (const Row& row : rows_) width = std::max(width, row.cells.size());
    for (std::size_t column = 0; width <= widest && column < width; ++column) {
      if (1 - fit_of(rows_, column).score >= (1 - fit_of(rows_).score) / 2) continue;
      clear_column(column);
      note(std::format("column {} is taken as labels or notes, not as symbols", column + 1));
    }
  }

  Rows rows_;
  const ReadSettings& settings_;
  Labels labels_;
  Uses uses_;
  bool has_heading_ = false;
  std::vector<std::string> remarks_;
};

}  // namespace

bool heads_labels(std::string_view cell) {
  return is_among(cell,
                  "card|cards|card id|card_id|card no|card number|card name|carte|karte|carta|id|"
                  "no|no.|nr|number|index|name|label|#");
}

Reading without_frame(Rows rows, const ReadSettings& settings, Labels labels) {
  std::erase_if(rows, [](const Row& row) { return size_of(row) == 0; });
  if (rows.empty() || settings.format == InputFormat::plain) {
    drop_empty(rows);
    return {.cards = std::move(rows)};
  }
  if (settings.format == InputFormat::labelled && labels == Labels::unknown) {
    labels = Labels::first_column;
  }
  return Frame(std::move(rows), settings, labels).removed();
}

}  // namespace decksat::formats
