#pragma once

#include "formats/document.hpp"
#include "set/formats/layout_reader.hpp"

// The first step of reading a layout: from text, JSON or a spreadsheet to lines of words.
namespace decksat::set_game {

struct Word {
  std::string text;
  // The separator before it, without quotation marks. A run of spaces is one space or two.
  std::string gap;
  // Counted by tabs, commas, semicolons and bars.
  std::size_t column = 0;
};

struct WordLine {
  int number = 0;
  // At least one.
  std::vector<Word> words;
  bool after_gap = false;
  bool ends_in_colon = false;
};

struct LayoutWords {
  // In a JSON list each line is a card, numbered from 1, and the keys of records are line 0.
  std::vector<WordLine> lines;
  bool is_list = false;
};

// Leaves out comments, and adds to `hints` what the file says of its game. Throws formats::Fault.
LayoutWords read_layout_words(formats::Document& document, LayoutHints& hints);

}  // namespace decksat::set_game
