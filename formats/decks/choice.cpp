#include "formats/decks/choice.hpp"

#include <algorithm>
#include <deque>
#include <format>
#include <ranges>
#include <set>

#include "formats/decks/arrangements.hpp"
#include "formats/decks/cutting.hpp"
#include "formats/decks/fit.hpp"
#include "formats/decks/margins.hpp"
#include "formats/decks/matrix.hpp"
#include "formats/decks/several.hpp"
#include "formats/text/lines.hpp"
#include "formats/text/words.hpp"
#include "support/text.hpp"

namespace decksat::formats {
namespace {

// Why the rows are no list of cards, however faulty; nothing if they may be one.
std::optional<std::string> oddity(const Rows& rows, const Fit& fit) {
  if (rows.empty() || !fit.is_like_chance()) return std::nullopt;
  if (usual_size(rows) < 2) return "most rows have one cell only";
  const auto has_syntax = [](std::string_view cell) {
    return cell.size() > 1 &&
           (cell.find_first_of("[]{}()<>=;:,|\t") != std::string_view::npos || cell.ends_with('.'));
  };
  const auto rows_with = [&](const auto& is_odd) {
    return std::ranges::count_if(rows,
                                 [&](auto& row) { return std::ranges::any_of(row.cells, is_odd); });
  };
  const auto repeats_a_cell = [](const Row& row) {
    const auto is_repeated = [&](auto& cell) {
      return cell != "?" && std::ranges::count(row.cells, cell) > 2;
    };
    return row.cells.size() <= greatest_order &&
           std::ranges::any_of(row.cells | std::views::take(4), is_repeated);
  };
  if (rows.size() > 3 && 4 * std::ranges::count_if(rows, repeats_a_cell) > 3 * std::ssize(rows)) {
    return "most rows have the same cell several times";
  }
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

std::vector<Separator> separators_to_try(std::span<const Line> lines, InputFormat format) {
  switch (format) {
    case InputFormat::text:
      return {{" ", "spaces"}};
    case InputFormat::csv:
      return {{",", "commas"}};
    case InputFormat::tsv:
      return {{"\t", "tabs"}};
    case InputFormat::semicolons:
      return {{";", "semicolons"}};
    default:
      return likely_separators(lines);
  }
}

// The column that has the most words in most rows. The others must be labels, or under a heading.
std::optional<std::size_t> column_of_cards(const Rows& rows) {
  constexpr std::size_t most_columns = 8;
  std::array<std::size_t, most_columns> votes{};
  std::array<std::multiset<std::string_view>, most_columns> columns;
  const std::span sample = std::span(rows).first(std::min(rows.size(), sampled_rows));
  for (const Row& row : sample) {
    const std::span cells = std::span(row.cells).first(std::min(row.cells.size(), most_columns));
    const auto wordiest = std::ranges::max_element(cells, {}, [](const std::string& cell) {
      return std::pair(words_in(cell.substr(0, most_name_bytes)).size(), cell.size());
    });
    ++votes[wordiest - cells.begin()];
    for (std::size_t at = 0; at < cells.size(); ++at) columns[at].insert(cells[at]);
  }
  const std::size_t chosen = std::ranges::max_element(votes) - votes.begin();
  for (std::size_t at = 0; at < most_columns && !sample.empty(); ++at) {
    const std::size_t kinds = std::set(columns[at].begin(), columns[at].end()).size();
    const bool is_headed =
        at > 0 && at < rows[0].cells.size() && columns[at].count(rows[0].cells[at]) == 1 &&
        columns[0].size() == std::set(columns[0].begin(), columns[0].end()).size();
    const bool is_empty = columns[at].count("") + 1 >= columns[at].size();
    if (at != chosen && kinds < columns[at].size() && !is_headed && !is_empty) return std::nullopt;
  }
  return chosen;
}

// The best of the readings that it has been offered. The first is the plain one.
class Choice {
 public:
  // Within a cell there are no further tables.
  explicit Choice(const ReadSettings& settings, bool is_within_cell = false)
      : settings_(&settings), is_within_cell_(is_within_cell) {}

  // Tries the lines with their labels apart, then as they are, then with their brackets apart.
  void offer_text(const CardLines& text) {
    std::optional<CardLines> labelled;
    if (settings_->format != InputFormat::plain) labelled = with_labels_apart(text);
    offer_lines(labelled ? *labelled : text);
    if (labelled && !is_settled() && !fit_.is_near_a_deck()) {
      Choice whole(*settings_, is_within_cell_);
      whole.offer_lines(text);
      if (is_outdone_by(whole)) *this = std::move(whole);
    }
    if (is_settled() || is_literal()) return;
    attempt([&] {
      if (const auto pieces = with_brackets_apart(labelled ? *labelled : text)) {
        offer_within_cells(*pieces, "each pair of brackets is taken as a card");
      }
    });
  }

  // If `is_usual`, a card in each row needs only to be better than the best, not much better.
  void offer_grid(Grid grid, const std::string& remark = {}, bool is_usual = false) {
    std::erase_if(grid.rows, [](const Row& row) { return size_of(row) == 0; });
    const InputFormat format = settings_->format;
    if (format != InputFormat::plain && !is_within_cell_) {
      if (auto matrix = read_mark_matrix(grid, *settings_)) {
        if (fault_) return;
        best_.reset();
        is_matrix_ = true;
        return offer(std::move(*matrix), remark);
      }
    }
    if (format == InputFormat::matrix || format == InputFormat::transposed) {
      throw Fault{grid.rows.empty() ? 1 : grid.rows.front().line, "this is no incidence matrix"};
    }
    // Many long rows can be nothing but cards, so they need not be kept for other arrangements.
    const std::size_t width = usual_size(grid.rows);
    if (is_within_cell_ || is_literal() ||
        (grid.rows.size() > sampled_rows && 2 * width > greatest_order)) {
      return offer(without_margins(std::move(grid), *settings_), remark, is_usual);
    }
    offer(without_margins(grid, *settings_), remark, is_usual);
    if (is_settled()) return;
    for (Arrangement& other : other_arrangements(grid)) {
      Reading reading = without_margins(std::move(other.grid), *settings_);
      offer(std::move(reading),
            std::format("{}; --input-format plain takes each line as one card", other.meaning));
    }
    if ((width <= 4 && grid.has_columns) || grid.rows.size() == 1)
      attempt([&] { offer_cells_as_cards(grid.rows); });
  }

  Reading result() {
    if (!best_ || (fault_ && !fit_.is_near_a_deck())) throw Fault(*fault_);
    Rows& cards = best_->cards;
    join_wrapped_cells(cards);
    if (is_literal() || settings_->allow_blanks) return std::move(*best_);
    if (auto second = second_deck_among(cards)) best_->refusal = std::move(second);
    if (const auto odd = oddity(cards, fit_); odd && !is_matrix_ && !best_->refusal) {
      best_->refusal = {
          cards.front().line,
          std::format("this is no list of cards: it was read as {}{}, and {}; if each line "
                      "is a card all the same, give --input-format plain",
                      counted(std::ssize(cards), "row"), manner_, *odd)};
    }
    return std::move(*best_);
  }

 private:
  bool is_literal() const {
    return settings_->format == InputFormat::plain || settings_->format == InputFormat::labelled;
  }

  bool is_settled() const {
    return best_ &&
           (is_matrix_ || fit_.is_deck() || (is_literal() && fit_.defects == 0 && fit_.score > 0));
  }

  // What seemed to be labels may be the starts of names. But a reading of the whole lines must not
  // win by leaving out those names.
  bool is_outdone_by(const Choice& whole) const {
    if (!whole.best_ || whole.fit_.is_like_chance() || whole.fit_.score <= fit_.score) return false;
    if (whole.is_matrix_ || !best_) return !whole.is_matrix_ || !fault_;
    const std::size_t order = usual_size(whole.best_->cards);
    const bool is_scrap = whole.best_->omissions > 0 && whole.best_->cards.size() <= order + 1;
    return order >= usual_size(best_->cards) && !is_scrap && !hides_faults(*whole.best_);
  }

  void offer_lines(const CardLines& text) {
    const std::vector<Separator> found = separators_to_try(text.lines, settings_->format);
    // The space and those after it are part of many names, so they must prove themselves.
    bool is_usual = true;
    for (const Separator& separator : found) {
      is_usual = is_usual && separator.text != " ";
      if (is_settled() || (!is_usual && fit_.is_near_a_deck())) return;
      // In "a, b, c" the spaces only pad the separator.
      const std::string padded = std::string(found.front().text) + " ";
      if (separator.text == " " && best_ &&
          text.lines[text.lines.size() / 2].text.find(padded) != std::string_view::npos)
        continue;
      const bool is_first = separator.text == found.front().text;
      const Separator& rival = found[is_first && found.size() > 1 ? 1 : 0];
      std::string remark;
      if (separator.text == between_characters.text) {
        remark = "no separator is found, so each character is taken as a symbol";
      } else if (rival.text != " " && rival.text != separator.text && (!is_first || is_usual)) {
        remark = std::format(
            "symbols are taken to be separated by {}, not by {}; --input-format settles it",
            separator.name, rival.name);
      }
      if (is_first) manner_ = std::format(" with {} between the cells", separator.name);
      attempt([&] { offer_grid(cut_into_cells(text, separator.text), remark, is_usual); });
    }
  }

  // A fault counts only if it keeps the plain reading from being made.
  void attempt(const std::function<void()>& read) {
    settings_->stop.check();
    try {
      read();
    } catch (const Fault& fault) {
      if (!best_ && fault.is_past_limit) throw;
      if ((!best_ || best_is_odd_) && !fault_) fault_ = fault;
    }
  }

  void offer(Reading reading, const std::string& remark, bool is_usual = false) {
    const Fit fit = fit_of(reading.cards, settings_->dual);
    if (best_ && (!beats_best(fit, is_usual) || hides_faults(reading))) return;
    if (!remark.empty()) reading.remarks.push_back(remark);
    best_is_odd_ =
        oddity(reading.cards, fit) && (!settings_->allow_blanks || usual_size(reading.cards) < 2);
    best_ = std::move(reading);
    fit_ = fit;
  }

  // A small deck is far from a deck by its score if it has just one faulty card.
  bool has_few_slips() const {
    if (!best_ || fit_.recurring < 0.4 || usual_size(best_->cards) < 2) return false;
    const std::size_t cards = best_->cards.size();
    return fit_.is_near_a_deck() ||
           (cards > usual_size(best_->cards) && std::cmp_less_equal(fit_.defects, cards + 1));
  }

  // Some part of a faulty deck is often a deck, so no reading wins over one by leaving out more.
  bool hides_faults(const Reading& other) const {
    return has_few_slips() && other.omissions > best_->omissions;
  }

  bool beats_best(const Fit& fit, bool is_usual) const {
    if (fit.score <= fit_.score) return false;
    if (is_usual) return fit.defects < fit_.defects || fit.is_deck();
    if (best_is_odd_)
      return !fit.is_like_chance() || (fit.even == 1 && usual_size(best_->cards) < 2);
    // Cards that play, and a deck in the making, give way to nothing less than a deck.
    if (settings_->allow_blanks || (fit_.defects == 0 && fit_.score > 0)) return fit.is_deck();
    return fit.is_near_a_deck() && 1 - fit.score < (1 - fit_.score) / 2;
  }

  void offer_within_cells(const CardLines& cells, const std::string& remark) {
    Choice within(*settings_, true);
    within.offer_text(cells);
    if (!within.best_) return;
    if (within.best_->left_out.empty()) within.best_->left_out = "its table";
    offer(std::move(*within.best_), remark);
  }

  // A card's symbols may all be in one cell: in each of a single row, or in one column.
  void offer_cells_as_cards(const Rows& rows) {
    CardLines text;
    if (rows.size() == 1) {
      for (const std::string& cell : rows[0].cells) {
        if (!cell.empty()) text.lines.push_back({rows[0].line, cell});
      }
      require_at_most(text.lines.size(), most_rows, "card", rows[0].line);
      return offer_within_cells(text, "each cell is taken as a card");
    }
    const std::optional<std::size_t> found = column_of_cards(rows);
    if (!found) return;
    const std::size_t column = *found;
    const std::size_t width = std::max(rows[rows.size() / 2].cells.size(), column + 1);
    std::deque<std::string> texts;
    for (const Row& row : rows) {
      // The cells of a row that does not keep to the columns all count.
      const bool is_regular = column < row.cells.size() && !row.cells[column].empty() &&
                              (size_of(row) <= width ||
                               (&row != rows.data() && row.cells.size() == rows[0].cells.size()));
      const std::span<const std::string> cells(row.cells);
      texts.push_back(is_regular ? cells[column] : join(cells, " "));
      text.lines.push_back({row.line, texts.back(), row.after_gap});
      text.labels.push_back(is_regular ? join(cells.first(column), " ") : "");
    }
    offer_within_cells(text, std::format("each cell of column {} is taken as a card", column + 1));
  }

  const ReadSettings* settings_;
  bool is_within_cell_;
  std::optional<Reading> best_;
  Fit fit_;
  std::optional<Fault> fault_;
  bool best_is_odd_ = false;
  bool is_matrix_ = false;
  std::string manner_;
};

bool ends_in_open_bracket(std::span<const Line> lines) {
  const auto is_closed = [](const Line& line) {
    return line.text.find_first_of(")]}") != std::string_view::npos;
  };
  return lines.back().text.find_first_of("([{") == 0 && !is_closed(lines.back()) &&
         2 * std::ranges::count_if(lines, is_closed) >= std::ssize(lines);
}

}  // namespace

Reading read_lines(std::vector<Line> lines, const ReadSettings& settings) {
  bool has_comments = false;
  std::optional<Reading> reading;
  if (settings.format != InputFormat::plain) {
    if (lines.front().text.starts_with("sep=")) lines.erase(lines.begin());  // a hint for Excel
    const std::vector<std::string> column_names = take_column_names(lines);
    const std::size_t with_comments = lines.size();
    drop_comments(lines);
    has_comments = lines.size() < with_comments;
    drop_rules(lines);
    strip_bullets(lines);
    std::erase_if(lines, [](const Line& line) { return line.text.empty(); });
    if (lines.empty()) return {};
    if (ends_in_open_bracket(lines)) {
      throw Fault{lines.back().number, "a bracket is not closed on its line; is the file cut off?"};
    }
    reading = read_bit_matrix(lines, column_names, settings);
    if (reading && !reading->refusal) reading->refusal = second_deck_among(reading->cards);
  }
  if (!reading) {
    Choice choice(settings);
    choice.offer_text({lines});
    reading = choice.result();
    const auto second = settings.format == InputFormat::plain
                            ? std::nullopt
                            : second_deck_in(lines, reading->cards);
    if (second) reading->refusal = second;
  }
  if (has_comments && reading->left_out.empty()) reading->left_out = "its comments";
  return std::move(*reading);
}

Reading read_rows(Rows rows, const ReadSettings& settings) {
  Choice choice(settings);
  choice.offer_grid({std::move(rows)});
  return choice.result();
}

Reading read_sheets(std::vector<Sheet> sheets, const ReadSettings& settings) {
  std::optional<Reading> best;
  const Sheet* chosen = nullptr;
  Fit best_fit;
  for (Sheet& sheet : sheets) {
    Reading reading;
    try {
      reading = read_rows(std::move(sheet.rows), settings);
    } catch (const Fault& fault) {
      // Only one of the sheets need be the matrix that was asked for.
      if (settings.format != InputFormat::matrix && settings.format != InputFormat::transposed)
        throw;
      reading.refusal = fault;
    }
    const Fit fit = fit_of(reading.cards, settings.dual);
    if (!fit.is_like_chance() && !best_fit.is_like_chance()) {
      throw Fault{
          1, std::format(
                 "the file holds several decks, on the sheets {} and {}; hide all sheets but one",
                 quote(chosen->name), quote(sheet.name))};
    }
    if (best && fit.score <= best_fit.score &&
        (reading.refusal || !best->refusal || best_fit.score > 0))
      continue;
    best = std::move(reading);
    best_fit = fit;
    chosen = &sheet;
  }
  if (sheets.size() > 1) best->remarks.push_back(sheet_remark(*chosen));
  best->left_out = "the spreadsheet";
  return std::move(*best);
}

}  // namespace decksat::formats
