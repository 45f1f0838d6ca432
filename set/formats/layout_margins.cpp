#include "set/formats/layout_margins.hpp"

#include <algorithm>
#include <format>
#include <map>
#include <ranges>
#include <set>

#include "formats/text/grid.hpp"
#include "formats/text/unicode.hpp"
#include "set/formats/layout_titles.hpp"
#include "set/formats/shop_words.hpp"
#include "support/text.hpp"

namespace decksat::set_game {
namespace {

constexpr std::size_t most_label_words = 3;

// Removes the first few words of most rows, if they are labels such as "Card 3:" and "3." or, where
// no `mark` is needed, such as "Card 3".
void drop_line_labels(WordRows& rows, bool needs_mark) {
  for (std::size_t size = 1; size <= most_label_words; ++size) {
    std::vector<WordRow*> labelled;
    std::vector<std::string> labels;
    bool has_colons = true;
    for (WordRow& row : rows) {
      if (row.words.size() <= size) continue;
      const std::string& mark = row.words[size].separator;
      const bool is_marked = mark.size() > 1 && mark.find_first_of(":.)") == 0 &&
                             mark.find_first_of(" \t") == 1 &&
                             std::ranges::count(row.words, mark, &Word::separator) == 1;
      const std::string& first = row.words[0].text;
      if (needs_mark ? !is_marked : is_digits(first) || shop_word(case_folded(first))) continue;
      has_colons = has_colons && is_marked && mark[0] == ':';
      labelled.push_back(&row);
      labels.push_back(join(texts_of(std::span(row.words).first(size)), " "));
    }
    if (2 * labels.size() <= rows.size()) continue;
    if (!formats::is_numbered(labels) && !(has_colons && are_distinct(labels))) continue;
    for (WordRow* row : labelled)
      row->words.erase(row->words.begin(), row->words.begin() + static_cast<std::ptrdiff_t>(size));
    return;
  }
}

// Of a table whose heading has a cell for the last column, and for all but one of the others.
void drop_headed_labels(LayoutWords& layout, const LayoutHints& hints) {
  std::map<std::size_t, bool> holds_labels;
  for (const Word& word : layout.heading) holds_labels[word.column] = heads_labels(word);
  if (std::ranges::all_of(holds_labels | std::views::values, std::identity()) ||
      holds_labels.rbegin()->first != layout.rows[0].words.back().column ||
      holds_labels.size() + layout.rows[0].words[0].column < holds_labels.rbegin()->first)
    return;
  // What is as long as a code is a card, whatever stands above it.
  const std::size_t code_size = code_length(layout.rows, hints);
  for (WordRow& row : layout.rows) {
    std::erase_if(row.words, [&](const Word& word) {
      if (code_size > 0 && characters_of(word.text).size() == code_size) return false;
      const auto found = holds_labels.find(word.column);
      return found != holds_labels.end() ? found->second
                                         : word.column < holds_labels.rbegin()->first;
    });
    if (row.words.empty()) throw LayoutFault(row.place, "no card follows the label");
  }
}

// Whether nothing repeats in this place of the rows, though there are more of them than options.
bool is_label_column(const WordRows& rows, bool is_first, const LayoutHints& hints) {
  WordRows column;
  std::vector<std::string> labels;
  std::set<std::string> others;
  for (const WordRow& row : rows) {
    if (row.words.size() < 2 || hints.features == std::ssize(row.words)) return false;
    const Word& word = is_first ? row.words.front() : row.words.back();
    labels.push_back(word.text);
    if (!others.empty() && labels.back() == labels.front()) return false;
    column.push_back({.words = {word}});
    for (const Word& other : row.words) {
      if (&other != &word) others.insert(other.text);
    }
  }
  const bool counts = formats::is_numbered(labels, /*allow_gaps=*/rows.size() >= enough_cards);
  if (!are_distinct(labels) || code_length(column, hints) > 0) return false;
  const auto is_option = [&](const std::string& label) {
    return others.contains(label) || shop_word(case_folded(label));
  };
  if (counts ? others.contains(labels.back()) : std::ranges::any_of(labels, is_option))
    return false;
  const bool is_beside_codes = counts && labels[0].size() == 1 &&
                               characters_of(*others.begin()).size() > 1 &&
                               code_length(rows, hints) > 0;
  if (is_beside_codes) return true;
  if (std::ssize(rows) <= hints.options.value_or(shop_game.options)) return false;
  if (rows.size() >= enough_cards) return counts || !std::ranges::all_of(labels, is_digits);
  if (!counts || hints.options || hints.features) return counts;
  throw LayoutFault(rows[0].place,
                    std::format("the {} column may number the cards or be a feature; give the "
                                "number of features with -d",
                                is_first ? "first" : "last"));
}

}  // namespace

void drop_margins(LayoutWords& layout, const LayoutHints& hints, std::vector<std::string>& notes) {
  WordRows& rows = layout.rows;
  if (layout.is_list && layout.heading.empty()) return;
  if (!layout.is_list) {
    drop_line_labels(rows, /*needs_mark=*/true);
    drop_titles(layout, hints, notes);
  }
  drop_headed_labels(layout, hints);
  drop_line_labels(rows, /*needs_mark=*/false);
  for (const bool is_first : {true, true, false}) {
    if (!is_label_column(rows, is_first, hints)) continue;
    for (WordRow& row : rows) row.words.erase(is_first ? row.words.begin() : row.words.end() - 1);
    notes.push_back(std::format("the {} column was read as labels", is_first ? "first" : "last"));
  }
}

}  // namespace decksat::set_game
