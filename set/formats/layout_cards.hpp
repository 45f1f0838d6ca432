#pragma once

#include "set/formats/layout_words.hpp"

// The second step of reading a layout: from lines of words to cards.
namespace decksat::set_game {

struct WrittenCards {
  // A row for each card, with a cell for each feature.
  formats::Rows rows;
  // Each card is one word, such as "0121" or "3GSS".
  bool are_codes = false;
  // Most of the words that are no numbers are the shop game's.
  bool are_of_shop = false;
  // The feature whose heading says that it is the number of shapes.
  std::optional<std::size_t> number_of_shapes;
};

// Leaves out labels. `heading` is the line above the cards, if any. Throws formats::Fault.
WrittenCards group_into_cards(std::vector<WordLine> lines, std::span<const Word> heading,
                              const LayoutHints& hints);

}  // namespace decksat::set_game
