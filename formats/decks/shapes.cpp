#include "formats/decks/shapes.hpp"

#include <algorithm>
#include <functional>
#include <unordered_map>

#include "formats/decks/frame.hpp"
#include "formats/text/unicode.hpp"

namespace decksat::formats {
namespace {

// A card, with room for its label and some notes.
constexpr std::size_t longest_card = greatest_order + 12;

Rows by_columns(std::span<const Row> rows) {
  const std::size_t width = usual_size(rows);
  while (2 * size_of(rows.front()) < width) rows = rows.subspan(1);  // titles
  Rows cards;
  for (const Row& row : rows) {
    cards.resize(std::max(cards.size(), row.cells.size()), {.line = rows.front().line});
    for (std::size_t column = 0; column < cards.size(); ++column) {
      if (column < row.cells.size()) cards[column].cells.push_back(row.cells[column]);
    }
    require_at_most(cards.size(), most_rows, "column", row.line);
  }
  return cards;
}

// Each row names a card in its first cell and a symbol in its last, or the other way round.
Rows by_pairs(const Rows& rows, bool card_first) {
  Rows cards;
  std::unordered_map<std::string_view, std::size_t> places;
  for (const Row& row : rows) {
    const std::string& first = *std::ranges::find_if_not(row.cells, &std::string::empty);
    const std::string& last =
        *std::find_if_not(row.cells.rbegin(), row.cells.rend(), std::mem_fn(&std::string::empty));
    const auto [place, is_new] = places.try_emplace(card_first ? first : last, cards.size());
    if (is_new) cards.push_back({.line = row.line});
    cards[place->second].cells.push_back(card_first ? last : first);
  }
  return cards;
}

Rows joined(const Rows& rows, const std::function<bool(std::size_t)>& starts_card) {
  Rows cards;
  for (std::size_t place = 0; place < rows.size(); ++place) {
    if (place == 0 || starts_card(place)) cards.push_back({.line = rows[place].line});
    std::ranges::copy(rows[place].cells, std::back_inserter(cards.back().cells));
  }
  return cards;
}

// Cards end at a gap, before a row that is not indented, or after a fixed number of rows.
void add_wrapped(const Rows& rows, std::vector<Shape>& shapes) {
  const auto add = [&](std::string_view meaning, const auto& starts_card) {
    Rows cards = joined(rows, starts_card);
    if (cards.size() < rows.size()) shapes.push_back({std::move(cards), meaning});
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

Rows by_characters(const Rows& rows) {
  Rows cards;
  for (const Row& row : rows) {
    if (row.cells.front().size() > most_name_bytes) return {};
    cards.push_back(row.cells.size() > 1 ? row : Row{row.line, graphemes(row.cells.front())});
  }
  return cards;
}

}  // namespace

std::vector<Shape> other_shapes(const Rows& rows) {
  std::vector<Shape> shapes;
  const std::size_t width = usual_size(rows);
  if (rows.size() < 2) return shapes;
  if (width >= 3 && rows.size() <= longest_card) {
    shapes.push_back({by_columns(rows), "each column is taken as a card"});
  }
  const std::vector<std::string>& top = rows.front().cells;
  if (width == 2 || (width <= 4 && top.size() > 1 && heads_labels(top.front()))) {
    const bool card_first = heads_labels(top.front()) || !heads_labels(top.back());
    for (const bool order : {card_first, !card_first}) {
      shapes.push_back({by_pairs(rows, order), order ? "each row is taken as a card and a symbol"
                                                     : "each row is taken as a symbol and a card"});
    }
  }
  if (2 * width <= longest_card) add_wrapped(rows, shapes);
  if (width == 1) {
    shapes.push_back(
        {by_characters(rows), "no separator is found, so each character is taken as a symbol"});
  }
  return shapes;
}

}  // namespace decksat::formats
