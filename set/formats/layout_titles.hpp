#pragma once

#include "set/formats/layout_words.hpp"

namespace decksat::set_game {

// So many cards show most of a game's options, and in them every feature repeats one.
inline constexpr std::size_t enough_cards = 6;

// Whether it is one of the headings that docs/set.md reserves for a column of labels.
bool heads_labels(const Word& word);

// Takes out the rows at either end that are unlike the others, and keeps the last of those at the
// top as the heading.
void drop_titles(LayoutWords& layout, const LayoutHints& hints, std::vector<std::string>& notes);

}  // namespace decksat::set_game
