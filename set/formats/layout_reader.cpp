#include "set/formats/layout_reader.hpp"

#include <algorithm>
#include <format>
#include <map>

#include "formats/text/grid.hpp"
#include "set/formats/layout_margins.hpp"
#include "set/formats/layout_options.hpp"
#include "set/formats/shop_words.hpp"
#include "support/text.hpp"

namespace decksat::set_game {
namespace {

// A card for each code, with a word for each of its characters.
WordRows cut_into_codes(const WordRows& rows) {
  WordRows cards;
  std::size_t options = 0;
  for (const WordRow& row : rows) {
    for (const Word& code : row.words) {
      if ((options += code.text.size()) > formats::most_cells)
        throw TooLarge("a layout may have up to " + counted(formats::most_cells, "option"));
      WordRow& card = cards.emplace_back(WordRow{row.place});
      for (std::string& letter : characters_of(code.text))
        card.words.push_back({std::move(letter)});
    }
  }
  return cards;
}

// Starts a piece at each row, and at each word for which `starts_piece` holds.
WordRows cut_rows(const WordRows& rows, const auto& starts_piece) {
  WordRows pieces;
  for (const WordRow& row : rows) {
    for (std::size_t at = 0; at < row.words.size(); ++at) {
      if (at == 0 || starts_piece(row.words[at], at)) pieces.push_back({row.place});
      pieces.back().words.push_back(row.words[at]);
    }
  }
  return pieces;
}

// Makes one word of each cell, as of "light blue".
WordRows join_cells(WordRows rows) {
  for (WordRow& row : rows) {
    std::vector<Word> cells;
    for (const Word& word : row.words) {
      if (cells.empty() || cells.back().column != word.column) {
        cells.push_back(word);
      } else {
        cells.back().text += word.separator + word.text;
      }
    }
    row.words = std::move(cells);
  }
  return rows;
}

bool have_one_width(const WordRows& rows) {
  const auto width = [](const WordRow& row) { return row.words.size(); };
  return std::ranges::adjacent_find(rows, std::not_equal_to(), width) == rows.end();
}

// Several cards share a row if the separator within a card stands between as many words each time,
// or if the row has a multiple of the `features`.
std::optional<WordRows> cut_into_cards(const WordRows& rows, std::optional<int> features) {
  std::map<std::string, int> counts;
  for (const WordRow& row : rows) {
    for (const Word& word : std::span(row.words).subspan(1)) ++counts[word.separator];
  }
  if (counts.empty()) return std::nullopt;
  const std::string& inner =
      std::ranges::max_element(counts, {}, [](const auto& entry) { return entry.second; })->first;
  WordRows cards =
      cut_rows(rows, [&](const Word& word, std::size_t) { return word.separator != inner; });
  const std::int64_t width = std::ssize(cards[0].words);
  if (cards.size() > rows.size() && have_one_width(cards) && width > 1 &&
      features.value_or(width) <= width + 1)
    return cards;
  if (!features) return std::nullopt;
  cards = cut_rows(rows, [&](const Word&, std::size_t at) { return at % *features == 0; });
  return have_one_width(cards) ? std::optional(std::move(cards)) : std::nullopt;
}

void require_same_length(const WordRows& cards, std::optional<int> asked) {
  // The card to blame is one of the fewer.
  const auto is_like_first = [&](const WordRow& card) {
    return card.words.size() == cards[0].words.size();
  };
  const WordRow& model = 2 * std::ranges::count_if(cards, is_like_first) >= std::ssize(cards)
                             ? cards[0]
                             : *std::ranges::find_if_not(cards, is_like_first);
  const std::int64_t features = asked.value_or(static_cast<int>(model.words.size()));
  for (const WordRow& card : cards) {
    if (std::ssize(card.words) == features) continue;
    throw LayoutFault(
        card.place,
        std::format("the card has {}, but {} {}", counted(std::ssize(card.words), "feature"),
                    asked ? "-d asks for" : model.place + " has", features));
  }
}

void require_distinct_cards(const WordRows& cards, const LayoutFile& file) {
  std::map<Card, std::size_t> seen;
  for (std::size_t at = 0; at < cards.size(); ++at) {
    const auto [earlier, is_new] = seen.emplace(file.cards[at], at);
    if (is_new) continue;
    throw LayoutFault(cards[at].place,
                      std::format("the card {} is repeated from {}",
                                  quote(to_text(file.game, file.cards[at], file.notation)),
                                  cards[earlier->second].place));
  }
}

class LayoutReader {
 public:
  LayoutReader(const LayoutWords& layout, const LayoutHints& hints)
      : layout_(layout), hints_(hints) {}

  LayoutFile read() {
    const WordRows& rows = layout_.rows;
    const bool has_options_apart = layout_.is_list && rows[0].words.size() > 1;
    if (!has_options_apart && code_length(rows, hints_) > 0) {
      LayoutFile file = with_options(cut_into_codes(rows));
      file.notation.between_words.clear();
      return file;
    }
    const bool is_shop = has_shop_words(rows);
    const auto features = is_shop ? hints_.features.value_or(shop_game.features) : hints_.features;
    const auto cut = layout_.is_list ? std::nullopt : cut_into_cards(rows, features);
    if (is_shop || are_mostly_digits(rows)) return with_options(cut ? *cut : rows);
    // Other words may make a longer option together. With few rows, any cells would pass for that.
    const WordRows cells = join_cells(rows);
    const bool may_join =
        std::ssize(rows) > hints_.options.value_or(shop_game.options) && cells[0].words.size() > 1;
    if (may_join) {
      if (auto file = attempt(cells)) return std::move(*file);
    }
    if (cut) return with_options(*cut);
    return with_options(may_join && have_one_width(cells) ? cells : rows);
  }

 private:
  std::optional<LayoutFile> attempt(const WordRows& cards) const try {
    return with_options(cards);
  } catch (const LayoutFault&) {
    return std::nullopt;
  }

  LayoutFile with_options(const WordRows& cards) const {
    require_same_length(cards, hints_.features);
    // Only in a list, or in the shop game, is one card alone more likely than a misreading.
    const auto features = std::ssize(cards[0].words);
    if (!hints_.features && !layout_.is_list && cards.size() == 1 &&
        (features != shop_game.features || !(has_shop_words(cards) || are_mostly_digits(cards)))) {
      throw LayoutFault(cards[0].place,
                        std::format("this would be one card of {}; put each card on a line, or "
                                    "give the number of features with -d",
                                    counted(features, "feature")));
    }
    if (!hints_.features && features > shop_game.features && has_shop_words(cards)) {
      throw LayoutFault(cards[0].place,
                        std::format("the card has {} words, and the shop game {} features; remove "
                                    "what is no feature, or give the number of features with -d",
                                    features, shop_game.features));
    }
    if (!hints_.features && features == 1 && !are_mostly_digits(cards)) {
      throw LayoutFault(cards[0].place, quote(cards[0].words[0].text) +
                                            " would be a whole card; put "
                                            "a separator between its options, or give -d 1");
    }
    LayoutFile file;
    if (are_mostly_digits(cards)) {
      read_digit_options(cards, hints_, !layout_.heading.empty(), file);
    } else {
      read_word_options(cards, hints_, file);
    }
    require_distinct_cards(cards, file);
    return file;
  }

  const LayoutWords& layout_;
  const LayoutHints& hints_;
};

}  // namespace

LayoutFile parse_layout(std::string_view bytes, std::string_view source,
                        const LayoutHints& hints) try {
  LayoutHints known = hints;
  std::vector<std::string> notes;
  LayoutWords layout = read_layout_words(bytes, source, known, notes);
  if (!layout.rows.empty()) drop_margins(layout, known, notes);
  if (layout.rows.empty()) throw Error(std::format("{} holds no cards", source));
  LayoutFile file = LayoutReader(layout, known).read();
  file.notes.insert(file.notes.begin(), notes.begin(), notes.end());
  return file;
} catch (const LayoutFault& fault) {
  throw Error(std::format("{}, {}", source, fault.what()));
}

std::string to_text(Game game, const Card& card, const Notation& notation) {
  if (!notation.is_shop && notation.words.empty()) {
    Card written = card;
    for (const int feature : notation.from_one) ++written[feature];
    return to_digits(game, written, notation.first);
  }
  const std::string shop_text = notation.is_shop ? to_words(card) : "";
  std::vector<std::string_view> words = split(shop_text, ' ');
  words.resize(card.size());
  for (std::size_t feature = 0; feature < notation.words.size(); ++feature) {
    const std::string& own = notation.words[feature][card[feature]];
    if (!own.empty()) words[feature] = own;
  }
  return join(words, notation.between_words);
}

}  // namespace decksat::set_game
