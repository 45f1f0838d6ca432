#include "formats/decks/table.hpp"

#include <algorithm>
#include <format>

#include "formats/decks/fit.hpp"
#include "formats/decks/matrix.hpp"
#include "formats/decks/shapes.hpp"
#include "formats/text/cells.hpp"
#include "formats/text/lines.hpp"
#include "support/text.hpp"

namespace decksat::formats {
namespace {

// Scores of a Fit: from the first on, rows are a deck with some slips; below the second, chance.
constexpr double near_a_deck = 0.6;
constexpr double far_from_a_deck = 0.25;

// Why the rows are no list of cards, however faulty; nothing if they may be one.
std::optional<std::string> oddity(const Rows& rows, const Fit& fit) {
  if (rows.empty() || fit.score >= far_from_a_deck) return std::nullopt;
  if (usual_size(rows) < 2) return "most rows have one cell only";
  const auto has_syntax = [](std::string_view cell) {
    return cell.size() > 1 &&
           (cell.find_first_of("[]{}()<>=;:,|\t") != std::string_view::npos || cell.ends_with('.'));
  };
  const auto rows_with = [&](const auto& is_odd) {
    return std::ranges::count_if(rows,
                                 [&](auto& row) { return std::ranges::any_of(row.cells, is_odd); });
  };
  const bool is_ragged = fit.even < 0.5;
  const bool is_varied = fit.recurring < 0.5;
  if (2 * rows_with(has_syntax) > std::ssize(rows) && (is_ragged || is_varied)) {
    for (const Row& row : rows) {
      const auto odd = std::ranges::find_if(row.cells, has_syntax);
      if (odd != row.cells.end()) return "most rows hold punctuation, as in " + quote(*odd);
    }
  }
  if (is_ragged && is_varied && rows.size() > 3 && rows_with(std::not_fn(is_whole)) > 0) {
    return "the rows differ in length, and have few cells in common";
  }
  return std::nullopt;
}

// Runs of rows that nothing interrupts may each be a deck.
void refuse_several_decks(std::span<const Row> rows) {
  bool has_deck = false;
  for (auto start = rows.begin(); start != rows.end();) {
    auto end = start + 1;
    while (end != rows.end() && end->line == (end - 1)->line + 1 &&
           end->cells.size() == start->cells.size()) {
      ++end;
    }
    if (fit_of({start, end}).score == 1 && std::exchange(has_deck, true)) {
      throw Fault{start->line,
                  "a second deck starts here, so the file holds several decks; keep "
                  "one in each file"};
    }
    start = end;
  }
}

class Choice {
 public:
  explicit Choice(const ReadSettings& settings) : settings_(settings) {}

  void offer_lines(std::span<const Line> lines, Labels labels, const std::string& remark = {}) {
    const std::vector<Separator> found = allowed_separators(lines);
    bool is_doubtful = false;
    for (const Separator& separator : found) {
      if (is_settled()) return;
      is_doubtful = is_doubtful || separator.text == " ";
      const bool is_first = separator.text == found.front().text;
      const auto rival = found.begin() + (is_first ? 1 : 0);
      std::string told = remark;
      if (remark.empty() && rival != found.end() && rival->text != " " &&
          (!is_first || !is_doubtful)) {
        told = std::format(
            "symbols are taken to be separated by {}, not by {}; --input-format settles it",
            separator.name, rival->name);
      }
      if (!best_) manner_ = std::format(" with {} between the cells", separator.name);
      attempt([&] {
        offer_rows(split_rows(lines, separator.text), labels, told, !remark.empty(),
                   !is_doubtful && remark.empty());
      });
    }
  }

  // `is_rival` says that a card in each row needs only to be better, not much better.
  void offer_rows(const Rows& rows, Labels labels, const std::string& remark = {},
                  bool is_from_cell = false, bool is_rival = false) {
    const InputFormat format = settings_.format;
    if (format != InputFormat::plain && !is_from_cell) {
      if (auto matrix = read_mark_matrix(rows, settings_)) {
        is_matrix_ = is_matrix_ || !best_;
        offer(std::move(*matrix), remark, is_rival);
        return;
      }
    }
    if (format == InputFormat::matrix || format == InputFormat::transposed) {
      throw Fault{rows.empty() ? 1 : rows.front().line, "this is no incidence matrix"};
    }
    offer(without_frame(rows, settings_, labels), remark, is_rival);
    if (is_settled() || is_from_cell || is_literal()) return;
    for (Shape& shape : other_shapes(rows)) {
      attempt([&] {
        offer(without_frame(std::move(shape.rows), settings_, Labels::unknown),
              std::format("{}; --input-format plain takes each line as one card", shape.meaning));
      });
    }
    if (usual_size(rows) <= 4) attempt([&] { offer_longest_column(rows); });
  }

  Reading result() {
    Rows& cards = best_->cards;
    join_wrapped_cells(cards);
    if (is_literal() || is_matrix_ || settings_.allow_blanks) return std::move(*best_);
    if (fit_.defects > 0) refuse_several_decks(cards);
    if (const auto odd = oddity(cards, fit_)) {
      throw Fault{cards.front().line,
                  std::format("this is no list of cards: it was read as {}{}, and {}; if each line "
                              "is a card all the same, give --input-format plain",
                              counted(std::ssize(cards), "row"), manner_, *odd)};
    }
    return std::move(*best_);
  }

 private:
  bool is_literal() const {
    return settings_.format == InputFormat::plain || settings_.format == InputFormat::labelled;
  }

  bool is_settled() const {
    return best_ &&
           (is_matrix_ || fit_.score == 1 || (is_literal() && fit_.defects == 0 && fit_.score > 0));
  }

  std::vector<Separator> allowed_separators(std::span<const Line> lines) const {
    switch (settings_.format) {
      case InputFormat::text:
        return {{" ", "spaces"}};
      case InputFormat::csv:
        return {{",", "commas"}};
      case InputFormat::tsv:
        return {{"\t", "tabs"}};
      case InputFormat::semicolons:
        return {{";", "semicolons"}};
      default:
        return separators_in(lines);
    }
  }

  // Only the plain reading's faults are the file's.
  void attempt(const std::function<void()>& read) {
    settings_.stop.check();
    try {
      read();
    } catch (const Fault&) {
      if (!best_) throw;
    }
  }

  void offer(Reading reading, const std::string& remark, bool is_rival = false) {
    const Fit fit = fit_of(reading.cards);
    if (best_ && !beats_best(fit, is_rival)) return;
    if (!remark.empty()) reading.remarks.push_back(remark);
    best_is_odd_ = !settings_.allow_blanks && oddity(reading.cards, fit);
    best_ = std::move(reading);
    fit_ = fit;
  }

  bool beats_best(const Fit& fit, bool is_rival) const {
    if (fit.score <= fit_.score) return false;
    if (is_rival) return fit.defects < fit_.defects || fit.score == 1;
    if (best_is_odd_) return fit.score >= far_from_a_deck || fit.even == 1;
    // Cards that play, and a deck in the making, give way to nothing less than a deck.
    if (settings_.allow_blanks || (fit_.defects == 0 && fit_.score > 0)) return fit.score == 1;
    return fit.score >= near_a_deck && 1 - fit.score < (1 - fit_.score) / 2;
  }

  // A card's symbols may all be in one cell.
  void offer_longest_column(const Rows& rows) {
    std::vector<std::size_t> lengths(1);
    for (const Row& row : rows) {
      lengths.resize(std::max(lengths.size(), row.cells.size()));
      for (std::size_t at = 0; at < row.cells.size(); ++at) lengths[at] += row.cells[at].size();
    }
    const std::size_t column = std::ranges::max_element(lengths) - lengths.begin();
    std::vector<Line> lines;
    for (const Row& row : rows) {
      if (column >= row.cells.size() || row.cells[column].empty()) continue;
      lines.push_back({row.line, row.cells[column], row.after_gap});
    }
    strip_brackets(lines);
    offer_lines(lines, Labels::none,
                std::format("each cell of column {} is taken as a card", column + 1));
  }

  const ReadSettings& settings_;
  std::optional<Reading> best_;
  Fit fit_;
  bool best_is_odd_ = false;
  bool is_matrix_ = false;
  std::string manner_;
};

std::vector<std::string> take_column_names(std::vector<Line>& lines) {
  if (lines.empty() || !lines.front().text.starts_with(column_names_mark)) return {};
  Line heading = lines.front();
  lines.erase(lines.begin());
  heading.text.remove_prefix(column_names_mark.size());
  const Rows rows = split_rows({&heading, 1}, " ");
  return rows.empty() ? std::vector<std::string>{} : rows.front().cells;
}

}  // namespace

Reading read_lines(std::vector<Line> lines, const ReadSettings& settings) {
  std::vector<std::string> remarks;
  std::optional<Reading> reading;
  Labels labels = Labels::unknown;
  if (settings.format != InputFormat::plain) {
    if (lines.front().text.starts_with("sep=")) lines.erase(lines.begin());  // a hint for Excel
    const std::vector<std::string> column_names = take_column_names(lines);
    drop_comments(lines);
    drop_rules(lines);
    strip_bullets(lines);
    if (strip_labels(lines, remarks)) labels = Labels::none;
    strip_brackets(lines);
    std::erase_if(lines, [](const Line& line) { return line.text.empty(); });
    if (lines.empty()) return {};
    reading = read_bit_matrix(lines, column_names, settings);
  }
  if (!reading) {
    Choice choice(settings);
    choice.offer_lines(lines, labels);
    reading = choice.result();
  }
  reading->remarks.insert(reading->remarks.begin(), remarks.begin(), remarks.end());
  return std::move(*reading);
}

Reading read_rows(const Rows& rows, const ReadSettings& settings, Labels labels) {
  Choice choice(settings);
  choice.offer_rows(rows, labels);
  return choice.result();
}

Reading read_sheets(const std::vector<Sheet>& sheets, const ReadSettings& settings) {
  std::optional<Reading> best;
  std::optional<Fault> first_fault;
  for (const Sheet& sheet : sheets) {
    try {
      Reading reading = read_rows(sheet.rows, settings);
      if (best && fit_of(reading.cards).score <= fit_of(best->cards).score) continue;
      if (sheets.size() > 1) reading.remarks.push_back(sheet_remark(sheet));
      best = std::move(reading);
    } catch (const Fault& fault) {
      if (!first_fault) first_fault = fault;
    }
  }
  if (!best) throw Fault(*first_fault);
  return std::move(*best);
}

}  // namespace decksat::formats
