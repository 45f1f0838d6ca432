#pragma once

#include "formats/reading.hpp"

// What people put around the cards of a text file, as far as it shows before cutting out cells.
namespace decksat::formats {

// Overwrites with spaces Markdown's code fences, and comments that come before a bracket.
void blank_out_wrapping(std::string& text);

// A rule such as "=====" counts as a gap.
void drop_rules_and_comments(std::vector<Line>& lines);

// If most lines start with a label such as "Card 3:" or "3.", removes the labels.
bool strip_labels(std::vector<Line>& lines, std::vector<std::string>& remarks);

// If most lines are lists such as "[a, b, c],", leaves what is inside.
void strip_brackets(std::vector<Line>& lines);

}  // namespace decksat::formats
