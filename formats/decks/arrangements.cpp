#include "formats/decks/arrangements.hpp"

#include <algorithm>
#include <functional>
#include <unordered_map>

namespace decksat::formats {
namespace {

// A card, with room for its label and some notes.
constexpr std::size_t longest_card = greatest_order + 12;

Grid by_columns(const Grid& grid) {
  const std::size_t width = usual_size(grid.rows);
  const auto is_wide = [&](const Row& row) { return 2 * size_of(row) >= width; };
  const auto first = std::ranges::find_if(grid.rows, is_wide);
  const auto last_wide = std::find_if(grid.rows.rbegin(), grid.rows.rend(), is_wide).base();
  // Without a gap above it, a narrow row holds the ends of cards that are too long.
  const auto end = std::find_if(last_wide, grid.rows.end(), std::mem_fn(&Row::after_gap));
  Rows cards;
  for (const Row& row : std::span(first, end)) {
    require_at_most(row.cells.size(), most_rows, "column", row.line);
    cards.resize(std::max(cards.size(), row.cells.size()), {.line = first->line});
    for (std::size_t column = 0; column < cards.size(); ++column) {
      cards[column].cells.push_back(column < row.cells.size() ? row.cells[column] : "");
    }
  }
  cards.insert(cards.begin(), grid.rows.begin(), first);
  cards.insert(cards.end(), end, grid.rows.end());
  return {.rows = std::move(cards), .has_columns = grid.has_columns, .is_transposed = true};
}

// Each row names a card in its first cell and a symbol in its last, or the other way round.
Grid by_pairs(const Rows& rows, bool card_first) {
  Grid grid{.has_labels = true};
  std::unordered_map<std::string_view, std::size_t> places;
  for (const Row& row : rows) {
    const auto is_empty = std::mem_fn(&std::string::empty);
    const std::string& first = *std::ranges::find_if_not(row.cells, is_empty);
    const std::string& last = *std::find_if_not(row.cells.rbegin(), row.cells.rend(), is_empty);
    const std::string& card = card_first ? first : last;
    const auto [place, is_new] = places.try_emplace(card, grid.rows.size());
    if (is_new) grid.rows.push_back({row.line, {size_of(row) > 1 ? card : ""}, row.after_gap});
    grid.rows[place->second].cells.push_back(card_first ? last : first);
  }
  return grid;
}

// A plane is a deck both ways round. The cards are then in the first column, unless the rows are
// grouped by the last, and the first does not stand out as numbers.
void add_pairs(const Rows& rows, std::vector<Arrangement>& arrangements) {
  int lead_of_last = 0;
  for (std::size_t place = 1; place < rows.size(); ++place) {
    lead_of_last += rows[place].cells.back() == rows[place - 1].cells.back() ? 1 : 0;
    lead_of_last -= rows[place].cells.front() == rows[place - 1].cells.front() ? 1 : 0;
  }
  const std::vector<std::string>& middle = rows[rows.size() / 2].cells;
  const bool card_first =
      lead_of_last <= 0 || (is_whole(middle.front()) && !is_whole(middle.back()));
  for (const bool order : {card_first, !card_first}) {
    arrangements.push_back(
        {by_pairs(rows, order), order ? "each row is taken as a card and a symbol"
                                      : "each row is taken as a symbol and a card"});
  }
}

Grid joined(const Grid& grid, const std::function<bool(std::size_t)>& starts_card) {
  Grid cards{.has_labels = grid.has_labels, .has_columns = false};
  for (std::size_t place = 0; place < grid.rows.size(); ++place) {
    const Row& row = grid.rows[place];
    if (place == 0 || starts_card(place)) {
      cards.rows.push_back({row.line, row.cells});
    } else {
      std::ranges::copy(std::span(row.cells).subspan(grid.has_labels ? 1 : 0),
                        std::back_inserter(cards.rows.back().cells));
    }
  }
  return cards;
}

// Cards end at a gap, before a row that is not indented, or after a fixed number of rows.
void add_wrapped(const Grid& grid, std::vector<Arrangement>& arrangements) {
  const Rows& rows = grid.rows;
  const auto add = [&](std::string_view meaning, const auto& starts_card) {
    std::vector<std::size_t> sizes;
    for (std::size_t place = 0; place < rows.size(); ++place) {
      if (place == 0 || starts_card(place)) sizes.push_back(0);
      sizes.back() += size_of(rows[place]);
    }
    std::ranges::sort(sizes);
    const std::size_t median = sizes[sizes.size() / 2];
    const bool is_even = 2 * std::ranges::count(sizes, median) >= std::ssize(sizes);
    if (sizes.size() < rows.size() && median <= longest_card && is_even)
      arrangements.push_back({joined(grid, starts_card), meaning});
  };
  constexpr std::string_view wrapped = "each card is taken to run over several lines";
  add("each block of lines is taken as a card", [&](auto at) { return rows[at].after_gap; });
  add(wrapped, [&](auto at) { return !rows[at].is_indented; });
  // Counted from the end, as titles may come first.
  for (std::size_t span = 2, size = size_of(rows.back()); 3 * span <= rows.size(); ++span) {
    size += size_of(rows[rows.size() - span]);
    const std::size_t cards = rows.size() / span;
    if (size > longest_card || cards + 1 < size) break;
    if (rows.size() % span > 3 || std::cmp_greater(cards, delta(size) + 3)) continue;
    add(wrapped,
        [&](auto at) { return (rows.size() - at) % span == 0 || at < rows.size() % span; });
  }
}

// Whether no cell of the first row comes again.
bool has_heading(const Rows& rows) {
  return std::ranges::none_of(std::span(rows).subspan(1), [&](const Row& row) {
    return std::ranges::find_first_of(row.cells, rows.front().cells) != row.cells.end();
  });
}

}  // namespace

std::vector<Arrangement> other_arrangements(const Grid& grid) {
  std::vector<Arrangement> arrangements;
  const std::size_t width = usual_size(grid.rows);
  if (grid.rows.size() < 2) return arrangements;
  if (width >= 3 && grid.rows.size() <= longest_card) {
    arrangements.push_back({by_columns(grid), "each column is taken as a card"});
  }
  // A table of pairs may have other columns between its two, but has too many rows to be a deck.
  const bool is_narrow = width > 2 && width <= 4 && grid.rows.size() > width * width;
  if (width == 2 || (is_narrow && has_heading(grid.rows))) add_pairs(grid.rows, arrangements);
  if (2 * width <= longest_card) add_wrapped(grid, arrangements);
  return arrangements;
}

}  // namespace decksat::formats
