#pragma once

#include "set/formats/layout_words.hpp"

// The last step of reading a layout: from what each card is written with to its options. Each row
// is one card, and all have as many words. These fill in the game, the cards and the notation, and
// throw a LayoutFault where the words allow no layout or more than one.
namespace decksat::set_game {

// Digits name the options themselves.
void read_digit_options(const WordRows& cards, const LayoutHints& hints, bool has_heading,
                        LayoutFile& file);

// Letters belong to the feature of their place. Words may come in any order: those of one feature
// never meet on a card, so the features are the colours of the graph of words that do meet.
void read_word_options(const WordRows& cards, const LayoutHints& hints, LayoutFile& file);

}  // namespace decksat::set_game
