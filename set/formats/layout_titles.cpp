#include "set/formats/layout_titles.hpp"

#include <algorithm>
#include <format>
#include <map>
#include <ranges>
#include <set>

#include "formats/text/grid.hpp"
#include "formats/text/unicode.hpp"
#include "set/formats/shop_words.hpp"
#include "support/text.hpp"

namespace decksat::set_game {
namespace {

constexpr std::size_t most_title_rows = 6;

bool starts_with_digit(const Word& word) {
  return is_digits(word.text.substr(0, 1));
}

bool has_a_shop_word(const WordRow& row) {
  return std::ranges::any_of(row.words, [](const Word& word) {
    return !is_digits(word.text) && shop_word(case_folded(word.text));
  });
}

// What the cards look like, as far as some of the rows show it.
class CardPattern {
 public:
  CardPattern(WordRows rows, const LayoutHints& hints) : hints_(hints) {
    std::map<std::size_t, int> widths;
    for (const WordRow& row : rows) ++widths[row.words.size()];
    for (const auto& [width, count] : widths) {
      if (width_ == 0 || count >= widths[width_]) width_ = width;
    }
    for (const WordRow& row : rows) {
      for (const Word& word : row.words) words_.insert(word.text);
    }
    std::erase_if(rows, [&](const WordRow& row) { return row.words.size() != width_; });
    rows_ = rows.size();
    code_length_ = code_length(rows, hints);
    is_shop_ = has_shop_words(rows);
    // Other titles and notes must not teach the pattern their words.
    if (is_shop_) std::erase_if(rows, [](const WordRow& row) { return !has_a_shop_word(row); });
    is_digits_ = are_mostly_digits(rows);
    all_have_digits_ = std::ranges::all_of(
        rows, [](const WordRow& row) { return std::ranges::any_of(row.words, starts_with_digit); });
    for (const WordRow& row : rows) {
      for (std::size_t at = 0; at < width_; ++at) {
        if (starts_with_digit(row.words[at])) digit_places_.insert(at);
        for (const auto& [place, piece] : pieces_of(row.words[at], at)) {
          pieces_.insert(piece);
          placed_pieces_.emplace(place, piece);
        }
      }
    }
  }

  bool is_title(const WordRow& row, bool is_at_top) const {
    if (has_options(row)) return false;
    const std::size_t width = row.words.size();
    const bool has_codes = std::ranges::all_of(row.words, [&](const Word& word) {
      return characters_of(word.text).size() == code_length_;
    });
    const bool is_unlike = row.ends_in_colon || is_shop_ || is_digits_ || lacks_digits(row);
    if (width == width_ && (code_length_ == 0 || has_codes)) {
      if (!is_at_top) return is_unlike && row.stands_apart;
      return is_unlike || row.stands_apart || std::ranges::any_of(row.words, heads_labels) ||
             has_only_new_options(row);
    }
    const bool has_form_of_card = (!is_at_top && row.words.back().column > 0) ||
                                  (!is_unlike && starts_with_digit(row.words[0]));
    if (has_codes || (is_near(row) && has_form_of_card)) return false;
    // A few cards do not show all the words that a card may have.
    return is_unlike || row.stands_apart || rows_ + 1 >= enough_cards ||
           (!is_near(row) && are_distinct(texts_of(row.words)));
  }

 private:
  using Piece = std::pair<std::size_t, std::string>;

  bool is_near(const WordRow& row) const {
    return row.words.size() + 1 >= width_ && row.words.size() <= width_ + 1;
  }

  bool lacks_digits(const WordRow& row) const {
    return all_have_digits_ && std::ranges::none_of(row.words, starts_with_digit);
  }

  // Whether it has so much of a card that it may be one, with a slip or a remark.
  bool has_options(const WordRow& row) const {
    std::size_t known = 0;
    std::size_t telling = 0;
    for (std::size_t run = 0; const Word& word : row.words) {
      run = is_known(word) ? run + 1 : 0;
      if (code_length_ > 0 ? is_code(word) : run >= std::clamp<std::size_t>(width_, 2, 3))
        return true;
      if (run == 0) continue;
      ++known;
      // A number where cards have none, as in "Dealt 3 cards", tells nothing.
      const std::size_t place = &word - row.words.data();
      const bool is_in_place = is_digits_ ? place == 0 : digit_places_.contains(place);
      if (code_length_ > 0 || !is_digits(word.text) || is_in_place) ++telling;
    }
    if (2 * known > row.words.size() || std::ranges::all_of(row.words, starts_with_digit))
      return true;
    if (row.ends_in_colon || (lacks_digits(row) && row.words.size() >= width_)) return false;
    return telling >
           (is_near(row) || (!is_shop_ && !is_digits_ && rows_ + 1 < enough_cards) ? 0 : 1);
  }

  // The characters of a code by place, or the start of a word, which its plural shares. Only
  // single characters are told apart by their place.
  std::vector<Piece> pieces_of(const Word& word, std::size_t place) const {
    std::vector<std::string> letters = characters_of(case_folded(word.text));
    if (code_length_ == 0) {
      if (!is_shop_) letters.resize(std::min<std::size_t>(letters.size(), 3));
      return {{letters.size() == 1 ? place : 0, join(letters, "")}};
    }
    std::vector<Piece> pieces;
    pieces.reserve(letters.size());
    for (std::string& letter : letters) pieces.emplace_back(pieces.size(), std::move(letter));
    return pieces;
  }

  bool is_known(const Word& word) const {
    if (is_shop_ && shop_word(case_folded(word.text))) return true;
    if (code_length_ == 0 && !is_shop_ && words_.contains(word.text)) return true;
    const std::vector<Piece> pieces = pieces_of(word, 0);
    if (code_length_ > 0 && (pieces.size() + 1 < code_length_ || pieces.size() > code_length_ + 1))
      return false;
    return 2 * std::ranges::count_if(
                   pieces,
                   [&](const Piece& piece) {
                     return pieces_.contains(piece.second) ||
                            (is_digits_ && piece.second.size() == 1 && is_digits(piece.second));
                   }) >
           std::ssize(pieces);
  }

  // The other cards need not show all of its options.
  bool is_code(const Word& word) const {
    const std::vector<Piece> pieces = pieces_of(word, 0);
    const auto strange = std::ranges::count_if(pieces, [&](const Piece& piece) {
      if (!is_digits_) return !placed_pieces_.contains(piece);
      return piece.second > std::max<std::string>(*pieces_.rbegin(), "3");
    });
    return pieces.size() == code_length_ && strange <= (is_digits_ || code_length_ < 4 ? 0 : 1);
  }

  // A row in the shape of a card is a heading only if the game has no room for its options.
  bool has_only_new_options(const WordRow& row) const {
    // Fewer options than this are all unlike those of one card by chance.
    constexpr std::size_t enough_options = 24;
    for (std::size_t at = 0; at < width_; ++at) {
      for (const Piece& piece : pieces_of(row.words[at], at)) {
        if (placed_pieces_.contains(piece)) return false;
      }
    }
    const std::size_t features = code_length_ > 0 ? code_length_ : width_;
    const std::size_t options = hints_.options.value_or(shop_game.options);
    const bool is_full = placed_pieces_.size() > (options - 1) * features;
    if (hints_.options || rows_ < options) return is_full;
    if (is_full && rows_ * features >= enough_options) return true;
    throw LayoutFault(row.place,
                      "it shares no option with a card, so it may be a heading; give the number "
                      "of options with -p, or start a heading with '# '");
  }

  const LayoutHints& hints_;
  std::size_t width_ = 0;
  std::size_t rows_ = 0;
  std::size_t code_length_ = 0;
  bool is_shop_ = false;
  bool is_digits_ = false;
  bool all_have_digits_ = false;
  // Of all rows; the pieces are only of those with the usual width.
  std::set<std::string> words_;
  std::set<std::string> pieces_;
  std::set<Piece> placed_pieces_;
  std::set<std::size_t> digit_places_;
};

// ",0,1,2,3" above rows that start with their numbers, as a data frame is written.
bool counts_the_columns(const WordRows& rows) {
  std::vector<Word> numbers = rows[0].words;
  const std::size_t label_column = rows[1].words[0].column;
  if (numbers[0].column == label_column && is_digits(numbers[0].text)) return false;
  std::erase_if(numbers, [&](const Word& word) { return word.column == label_column; });
  std::vector<std::string> labels;
  for (const WordRow& row : rows | std::views::drop(1)) labels.push_back(row.words[0].text);
  return formats::is_numbered(texts_of(numbers)) && formats::is_numbered(labels);
}

}  // namespace

bool heads_labels(const Word& word) {
  const std::string text = case_folded(word.text);
  return text == "id" || text == "card" || text == "name";
}

void drop_titles(LayoutWords& layout, const LayoutHints& hints, std::vector<std::string>& notes) {
  constexpr std::size_t most_rows_compared = 100;
  WordRows& rows = layout.rows;
  const auto is_title = [&](const WordRow& row, bool is_at_top) {
    WordRows others;
    for (const WordRow& other : rows | std::views::take(most_rows_compared)) {
      if (texts_of(other.words) != texts_of(row.words)) others.push_back(other);
    }
    return !others.empty() && CardPattern(std::move(others), hints).is_title(row, is_at_top);
  };
  for (std::size_t count = 0; count < most_title_rows && rows.size() > 1; ++count) {
    if (!counts_the_columns(rows) && !is_title(rows.front(), true)) break;
    notes.push_back(rows.front().place + " was read as a heading");
    layout.heading = std::move(rows.front().words);
    rows.erase(rows.begin());
  }
  // A long table may repeat its heading.
  if (!std::ranges::all_of(texts_of(layout.heading), is_digits)) {
    const std::vector<std::string> heading = texts_of(layout.heading);
    std::erase_if(rows, [&](const WordRow& row) {
      return std::ranges::equal(row.words, heading, {}, &Word::text);
    });
  }
  for (std::size_t count = 0; count < most_title_rows && rows.size() > 1; ++count) {
    if (!is_title(rows.back(), false)) break;
    notes.push_back(rows.back().place + " was read as a closing note");
    rows.pop_back();
  }
}

}  // namespace decksat::set_game
