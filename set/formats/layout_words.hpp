#pragma once

#include <span>

#include "set/formats/layout_reader.hpp"
#include "support/error.hpp"

// The first step of reading a layout: from any of the formats to rows of words.
namespace decksat::set_game {

// A run of letters, digits or emoji.
struct Word {
  std::string text;
  // What stands before it, without quotation marks. A run of spaces is one space or two.
  std::string separator;
  // Of the table, counted by tabs, commas, semicolons and bars.
  std::size_t column = 0;
};

struct WordRow {
  // "line 3", or "card 3" in JSON.
  std::string place;
  // At least one.
  std::vector<Word> words;
  bool ends_in_colon = false;
  // It is the first or the last row, and an empty line divides it from the others.
  bool stands_apart = false;
};
using WordRows = std::vector<WordRow>;

struct LayoutWords {
  WordRows rows;
  // In JSON each row is a card, and only the keys of records are a heading.
  bool is_list = false;
  std::vector<Word> heading;
};

// Names the place; parse_layout adds the source.
struct LayoutFault : Error {
  LayoutFault(std::string_view place, std::string_view cause);
};

// Leaves out comments. Adds to `hints` what the file says of its game.
LayoutWords read_layout_words(std::string_view bytes, std::string_view source, LayoutHints& hints,
                              std::vector<std::string>& notes);

bool is_digits(std::string_view word);
std::vector<std::string> characters_of(std::string_view word);
std::vector<std::string> texts_of(std::span<const Word> words);
bool are_distinct(const std::vector<std::string>& texts);

// The length of these words if they are codes such as "0121" or "3GSS", and else 0. A code is a
// whole card, so codes hardly repeat, and each of their places has few characters.
std::size_t code_length(const WordRows& rows, const LayoutHints& hints);

// Whether most of the words that are no digits are the shop game's.
bool has_shop_words(const WordRows& rows);
// Whether the few words that are no digits, if any, must be slips.
bool are_mostly_digits(const WordRows& rows);

}  // namespace decksat::set_game
