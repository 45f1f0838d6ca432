#include "set/formats/layout_reader.hpp"

#include <algorithm>
#include <format>
#include <map>
#include <set>

#include "formats/text/unicode.hpp"
#include "set/formats/layout_options.hpp"
#include "set/formats/shop_words.hpp"
#include "support/error.hpp"
#include "support/text.hpp"

namespace decksat::set_game {
namespace {

using formats::Fault;
using formats::is_whole;
using LineSpan = std::span<const WordLine>;

constexpr std::size_t most_title_lines = 4;

void require_one_size(const formats::Rows& cards, const LayoutHints& hints) {
  const int size = hints.features.value_or(static_cast<int>(formats::usual_size(cards)));
  for (const formats::Row& card : cards) {
    if (std::ssize(card.cells) == size) continue;
    throw Fault{card.line, std::format("the card has {}, but {} {}",
                                       counted(std::ssize(card.cells), "feature"),
                                       hints.features ? "-d asks for" : "others have", size)};
  }
}

// Whether a line has a word of the cards, or much of a code, or a number that may be an option.
bool has_part_of_card(const WordLine& line, LineSpan cards, const LayoutFile& file) {
  std::set<std::string> known;
  for (const WordLine& card : cards) {
    for (const Word& word : card.words) known.insert(case_folded(word.text));
  }
  std::set<std::string> options;
  for (const auto& feature : file.notation.words) options.insert(feature.begin(), feature.end());
  const int shortest_code = cards[0].words.back().text.size() > 1 ? file.game.features - 1 : 3;
  bool follows_word = false;
  for (const Word& word : line.words) {
    const std::vector<std::string> letters = graphemes(word.text);
    const auto shared =
        std::ranges::count_if(letters, [&](auto& one) { return options.contains(one); });
    const bool is_like_code =
        std::ssize(letters) >= shortest_code && 2 * shared >= std::ssize(letters);
    // The number in "Table 2", "Dealt 12 cards" or "12 cards:" is no option.
    const bool is_in_title = (follows_word && file.game.features > 2) ||
                             (line.ends_in_colon && !is_whole(line.words.back().text));
    follows_word = !is_whole(word.text);
    const bool is_option = is_whole(word.text) ? !is_in_title
                                               : known.contains(case_folded(word.text)) ||
                                                     shop_word(word.text, file.game.options);
    if (is_option || (is_like_code && file.notation.between_words.empty())) return true;
  }
  return false;
}

// Where a file has words of its own, a card may have none of them. Whether the line has the form of
// a card, or would have with options that no other card shows and one slip.
bool has_form_of_card(const WordLine& line, const LayoutFile& file) {
  if (file.notation.kind != Notation::Kind::own_words || line.ends_in_colon) return false;
  std::vector<std::string> parts;
  std::ranges::transform(line.words, std::back_inserter(parts), &Word::text);
  if (file.notation.between_words.empty() && std::ssize(parts) != file.game.features)
    parts = graphemes(parts[0]);
  const auto& options = file.notation.words;
  const auto numbers = std::ranges::count_if(parts, is_whole);
  const auto counting =
      std::ranges::count_if(options, [](auto& words) { return is_whole(words[0]); });
  const auto unseen = std::ranges::count_if(
      options, [](auto& words) { return std::ranges::count(words, "?") > 0; });
  return std::ssize(file.cards) < file.game.options ||
         (parts.size() == options.size() && numbers == counting) ||
         (parts.size() + 1 >= options.size() && std::ssize(parts) - numbers <= unseen + 1);
}

// Refuses cards that fit only because they show too little: one card alone, a few that may be
// labels and codes, or an outer one that may be a heading.
void refuse_doubtful_cards(const WrittenCards& cards, const LayoutFile& file,
                           const LayoutHints& hints) {
  const formats::Rows& rows = cards.rows;
  const int features = file.game.features;
  const bool has_own_words = file.notation.kind == Notation::Kind::own_words;
  const bool are_few = std::ssize(rows) <= file.game.options;
  const bool are_short = has_own_words && !cards.are_codes && features <= (are_few ? 2 : 1);
  const bool are_long = features > shop_game.features && (rows.size() == 1 || cards.are_of_shop);
  if (!hints.features && (are_short || are_long || (has_own_words && rows.size() == 1))) {
    throw Fault{rows[0].line, std::format("this would be a card of {}; if it is, give -d {}",
                                          counted(features, "feature"), features)};
  }
  if (!has_own_words || are_few) return;
  for (const std::size_t at : {std::size_t{0}, rows.size() - 1}) {
    const auto shares_option = [&](const Card& card) {
      return !std::ranges::equal(card, file.cards[at], std::not_equal_to());
    };
    if (std::ranges::count_if(file.cards, shares_option) == 1)
      throw Fault{rows[at].line,
                  "this shares no option with a card; if it is one, put it between others"};
  }
}

// A column of words among columns of digits is as likely to hold notes as options.
void refuse_words_among_digits(const WrittenCards& cards, const LayoutHints& hints) {
  const formats::Row& first = cards.rows[0];
  const std::size_t features = first.cells.size();
  if (hints.features || 2 * std::ranges::count_if(first.cells, is_whole) <= std::ssize(first.cells))
    return;
  for (std::size_t at = 0; at < features; ++at) {
    const auto has_digit = [&](const formats::Row& card) { return is_whole(card.cells[at]); };
    const auto has_letter_of_code = [&](const formats::Row& card) {
      return cards.are_codes && graphemes(card.cells[at]).size() == 1;
    };
    if (std::ranges::any_of(cards.rows, has_digit) ||
        std::ranges::all_of(cards.rows, has_letter_of_code))
      continue;
    throw Fault{first.line, std::format("{} may be a note beside the digits; if it is, head its "
                                        "column 'note' or remove it, and if not, give -d {}",
                                        quote(first.cells[at]), features)};
  }
}

// Reads the lines from `top` up to `end` as cards.
LayoutFile read_cards(const LayoutWords& layout, std::size_t top, std::size_t end,
                      LayoutHints hints) {
  const LineSpan lines = LineSpan(layout.lines).subspan(top, end - top);
  if (lines[0].ends_in_colon) throw Fault{lines[0].number, "a card does not end in a colon"};
  const auto group = [&] {
    return group_into_cards({lines.begin(), lines.end()},
                            top > 0 ? layout.lines[top - 1].words : std::vector<Word>(), hints);
  };
  WrittenCards cards = group();
  if (!hints.options) {
    hints.options = options_shown_by_words(cards);
    // More of the words are the game's then, which may cut the lines in another way.
    if (hints.options) cards = group();
  }
  require_one_size(cards.rows, hints);
  refuse_words_among_digits(cards, hints);
  LayoutFile file = number_options(cards, hints);
  std::map<Card, int> seen;
  for (std::size_t at = 0; at < file.cards.size(); ++at) {
    const auto [earlier, is_new] = seen.emplace(file.cards[at], cards.rows[at].line);
    if (is_new) continue;
    throw Fault{cards.rows[at].line,
                std::format("the card {} is repeated from {} {}",
                            quote(to_text(file.cards[at], file.notation)),
                            layout.is_list ? "card" : "line", earlier->second)};
  }
  if (!layout.is_list) refuse_doubtful_cards(cards, file, hints);
  return file;
}

// Leaves out the fewest lines that give a layout: titles, and a last line that stands apart.
LayoutFile read_between_titles(const LayoutWords& layout, const LayoutHints& hints) {
  const LineSpan lines = layout.lines;
  const std::size_t last = lines.size() - 1;
  const bool has_note = last > 1 && lines[last].after_gap && !lines[last - 1].after_gap;
  // By the number of titles.
  std::vector<Fault> faults;
  for (std::size_t top = 0; top <= most_title_lines && top < lines.size(); ++top) {
    for (std::size_t end = lines.size(); end > std::max(top, has_note ? last - 1 : last); --end) {
      LayoutFile file;
      try {
        file = read_cards(layout, top, end, hints);
      } catch (const Fault& fault) {
        if (fault.is_past_limit) throw;
        if (end == lines.size()) faults.push_back(fault);
        continue;
      }
      for (std::size_t at = 0; at < lines.size(); ++at) {
        if (at >= top && at < end) continue;
        const int number = lines[at].number;
        file.notes.push_back(std::format("line {} is taken as a title or a note", number));
        if (!has_part_of_card(lines[at], lines.subspan(top, end - top), file) &&
            !has_form_of_card(lines[at], file))
          continue;
        Fault fault = faults[std::min(at, top)];
        if (at + 1 >= top)
          fault.cause += std::format("; if line {} is no card, start it with '# '", number);
        throw std::move(fault);
      }
      return file;
    }
  }
  // The cards most likely start with the first digit, or else where a try got furthest.
  std::size_t best = 0;
  for (std::size_t top = 0; top < faults.size(); ++top) {
    if (is_whole(lines[top].words[0].text.substr(0, 1))) throw Fault(faults[top]);
    if (faults[top].line > std::max(faults[best].line, lines[top].number)) best = top;
  }
  throw Fault(faults[best]);
}

}  // namespace

LayoutFile parse_layout(std::string_view bytes, std::string_view source, const LayoutHints& hints) {
  LayoutWords layout;
  try {
    formats::Document document = formats::open_document(std::string(bytes), source, hints.charset);
    LayoutHints known = hints;
    layout = read_layout_words(document, known);
    const std::size_t keys = !layout.lines.empty() && layout.lines[0].number == 0 ? 1 : 0;
    if (layout.lines.size() == keys) throw Error(std::format("{} holds no cards", source));
    LayoutFile file = layout.is_list ? read_cards(layout, keys, layout.lines.size(), known)
                                     : read_between_titles(layout, known);
    std::ranges::move(document.remarks, std::back_inserter(file.notes));
    return file;
  } catch (const Fault& fault) {
    if (layout.is_list)
      throw Error(std::format("{}, card {}: {}", source, fault.line, fault.cause));
    formats::throw_error(fault, source);
  }
}

std::string to_text(const Card& card, const Notation& notation) {
  if (notation.kind == Notation::Kind::shop_words) return to_words(card);
  std::vector<std::string_view> words;
  for (const int option : card) words.push_back(notation.words[words.size()][option]);
  return join(words, notation.between_words);
}

}  // namespace decksat::set_game
