#pragma once

#include "set/formats/layout_words.hpp"

// The second step of reading a layout: finding what stands around the cards.
namespace decksat::set_game {

// Takes out titles, the heading, closing notes and the labels of cards, with a note for each line.
// A row that may be a card stays, so that a slip in it is an error. Where a row or a column can be
// read in two ways, this throws a LayoutFault.
void drop_margins(LayoutWords& layout, const LayoutHints& hints, std::vector<std::string>& notes);

}  // namespace decksat::set_game
