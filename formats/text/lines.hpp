#pragma once

#include "formats/text/grid.hpp"

// The lines of a text, and what people put around their contents, as far as it shows before
// cutting out cells.
namespace decksat::formats {

// A quoted cell with a line break keeps its line together.
std::vector<Line> split_lines(std::string_view text);

// If most lines start with "- " or the like, removes that.
void strip_bullets(std::vector<Line>& lines);

// A rule such as "=====" counts as a gap.
void drop_rules(std::vector<Line>& lines);
// Those of a deck file, where a symbol may start with "#" too.
void drop_comments(std::vector<Line>& lines);

// If most lines start with a label such as "Card 3:" or "3.", removes the labels.
bool strip_labels(std::vector<Line>& lines, std::vector<std::string>& remarks);

// If most lines are lists such as "[a, b, c],", leaves what is inside.
void strip_brackets(std::vector<Line>& lines);

}  // namespace decksat::formats
