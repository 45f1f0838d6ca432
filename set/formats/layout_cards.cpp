#include "set/formats/layout_cards.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "formats/text/unicode.hpp"
#include "set/formats/shop_words.hpp"
#include "support/text.hpp"

namespace decksat::set_game {
namespace {

using formats::is_whole;
using Lines = std::vector<WordLine>;

bool is_one_of(std::string_view word, std::string_view choices) {
  return std::ranges::count(split(choices, ' '), case_folded(word)) > 0;
}

// The columns headed "id", "name" or nothing, and "card" unless the cards are in that one.
void drop_headed_labels(Lines& lines, std::span<const Word> heading) {
  const std::vector<Word>& first = lines[0].words;
  if (heading.empty() || heading.back().column != first.back().column) return;
  std::vector<std::string> titles(heading.back().column + 1);
  for (const Word& word : heading) titles[word.column] = word.text;
  // Cards that merely stand below a title, as in ",,Monday", are as long as their neighbours.
  if (titles[0].empty() && first[0].text.size() > 1 &&
      first[0].text.size() == first.back().text.size())
    return;
  const std::string labels = " id name # index note notes comment comments remark remarks";
  const bool has_features = std::ranges::any_of(
      titles, [&](const std::string& title) { return !is_one_of(title, labels + " card"); });
  std::set<std::size_t> dropped;
  for (std::size_t column = 0; column < titles.size(); ++column) {
    if (is_one_of(titles[column], has_features ? labels + " card" : labels)) dropped.insert(column);
  }
  if (dropped.size() == titles.size()) return;
  for (WordLine& line : lines) {
    std::erase_if(line.words, [&](const Word& word) { return dropped.contains(word.column); });
    if (line.words.empty()) throw formats::Fault{line.number, "no card follows the label"};
  }
}

// Whether the first `size` words of each line are a label. Either a separator of its own follows,
// as in "Card 3:" and "3.", or they count further than any feature.
bool start_with_labels(const Lines& lines, std::size_t size, const LayoutHints& hints) {
  std::vector<std::string> labels;
  std::set<std::string> options;
  bool are_marked = true;
  for (const WordLine& line : lines) {
    const std::vector<Word>& words = line.words;
    if (words.size() <= size) return false;
    const std::string& mark = words[size].gap;
    const bool is_mark = mark.find_first_of(":.)") == 0 && mark.find('(') == std::string::npos;
    const bool is_word_and_number = size == 2 && words[0].text == lines[0].words[0].text &&
                                    !is_whole(words[0].text) && is_whole(words[1].text);
    are_marked = are_marked && (is_mark || is_word_and_number) &&
                 std::ranges::count(words, mark, &Word::gap) == 1;
    labels.push_back(words[0].text + (size == 2 ? words[1].text : ""));
    options.insert(words.back().text);
  }
  if (are_marked) return std::set(labels.begin(), labels.end()).size() == labels.size();
  const bool is_code = is_whole(labels[0]) && labels[0].size() > 1;
  return std::ssize(lines) > hints.options.value_or(5) && formats::is_numbered(labels) &&
         !is_code && !options.contains(labels.back());
}

// Starts a card at each line, and at each place of it for which `starts_card` holds.
formats::Rows cut_lines(const Lines& lines, const auto& starts_card) {
  formats::Rows cards;
  for (const WordLine& line : lines) {
    for (std::size_t at = 0; at < line.words.size(); ++at) {
      if (at == 0 || starts_card(line.words, at)) cards.push_back({line.number});
      cards.back().cells.push_back(line.words[at].text);
    }
  }
  return cards;
}

// The commonest separator stands within cards, and any other between them. Spaces and tabs may only
// align columns, so they make a difference only if that gives cards of one size.
formats::Rows cut_at_separators(const Lines& lines) {
  std::map<std::string_view, int> counts;
  for (const WordLine& line : lines) {
    for (const Word& word : std::span(line.words).subspan(1)) ++counts[word.gap];
  }
  std::string_view inner;
  for (const auto& [gap, count] : counts) {
    if (inner.empty() || count > counts.at(inner)) inner = gap;
  }
  formats::Rows cards =
      cut_lines(lines, [&](auto& line, auto at) { return line[at].gap != inner; });
  if (std::ranges::adjacent_find(cards, std::not_equal_to(), formats::size_of) == cards.end())
    return cards;
  return cut_lines(lines,
                   [&](auto& line, auto at) { return trimmed(line[at].gap) != trimmed(inner); });
}

// A card for each line, with a cell such as "light blue" for each column.
formats::Rows cut_at_columns(const Lines& lines) {
  formats::Rows cards;
  for (const WordLine& line : lines) {
    std::map<std::size_t, std::vector<std::string>> columns;
    for (const Word& word : line.words) columns[word.column].push_back(word.text);
    cards.push_back({line.number});
    for (const auto& [column, words] : columns) cards.back().cells.push_back(join(words, " "));
  }
  return cards;
}

// A card for each code. A line such as "0 1 2 1" is one card.
formats::Rows cut_codes(const Lines& lines) {
  formats::Rows cards;
  std::size_t cells = 0;
  for (const WordLine& line : lines) {
    const auto is_short = [](const Word& word) { return word.text.size() == 1; };
    if (std::ranges::any_of(line.words, is_short)) {
      std::ranges::move(cut_at_separators({line}), std::back_inserter(cards));
      continue;
    }
    for (const Word& code : line.words) {
      formats::require_at_most(cells += code.text.size(), formats::most_cells, "cell", line.number);
      cards.push_back({line.number, graphemes(code.text)});
    }
  }
  return cards;
}

// Numbers of several digits are codes if no option needs two. Other words are codes if they have
// one length and hardly repeat, as the words of options would.
bool are_codes(const std::vector<std::string>& words, bool are_numbers, const LayoutHints& hints) {
  if (are_numbers) {
    return hints.options.value_or(0) + hints.first.value_or(0) <= 10 &&
           std::ranges::any_of(words, [](const std::string& word) { return word.size() > 1; });
  }
  std::map<std::size_t, std::size_t> by_length;
  for (const std::string& word : std::set(words.begin(), words.end()))
    ++by_length[graphemes(word).size()];
  return hints.features != 1 && std::ranges::any_of(by_length, [&](const auto& entry) {
           return entry.first > 1 && 4 * entry.second >= 3 * words.size();
         });
}

}  // namespace

WrittenCards group_into_cards(Lines lines, std::span<const Word> heading,
                              const LayoutHints& hints) {
  drop_headed_labels(lines, heading);
  for (const int size : {1, 2}) {
    if (!start_with_labels(lines, size, hints)) continue;
    for (WordLine& line : lines) line.words.erase(line.words.begin(), line.words.begin() + size);
    break;
  }
  std::vector<std::string> words;
  for (const WordLine& line : lines)
    std::ranges::transform(line.words, std::back_inserter(words), &Word::text);
  const auto numbers = std::ranges::count_if(words, is_whole);
  const auto of_shop = std::ranges::count_if(words, [&](const std::string& word) {
    return !is_whole(word) && shop_word(word, hints.options);
  });
  const bool are_numbers = 2 * numbers > std::ssize(words);

  WrittenCards cards{.are_of_shop = 2 * of_shop > std::ssize(words) - numbers};
  for (const Word& title : heading) {
    const auto below = std::ranges::find(lines[0].words, title.column, &Word::column);
    if (is_one_of(title.text, "number count quantity"))
      cards.number_of_shapes = below - lines[0].words.begin();
  }
  if (cards.are_of_shop) {
    const std::size_t features = hints.features.value_or(shop_game.features);
    cards.rows = cut_lines(lines, [&](std::span<const Word> line, std::size_t at) {
      return at % features == 0 && at + features <= line.size() + 1;
    });
  } else if (are_codes(words, are_numbers, hints)) {
    cards.are_codes = true;
    cards.rows = cut_codes(lines);
  } else {
    // Cells are options, and not cards, if they repeat as those of a feature do.
    cards.rows = cut_at_columns(lines);
    std::set<std::string> firsts;
    for (const formats::Row& row : cards.rows) firsts.insert(row.cells[0]);
    const bool are_options =
        cards.rows[0].cells.size() > 1 && lines.size() > std::max<std::size_t>(firsts.size(), 3);
    if (are_numbers || !are_options) cards.rows = cut_at_separators(lines);
  }
  return cards;
}

}  // namespace decksat::set_game
