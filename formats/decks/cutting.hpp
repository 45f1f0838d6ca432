#pragma once

#include "formats/decks/reading.hpp"

// From the lines of a text to grids. Labels, brackets and separators are found as the
// punctuation that most lines have in common.
namespace decksat::formats {

struct CardLines {
  std::vector<Line> lines;
  // By line: what stood before its symbols. Empty if labels have not been split off.
  std::vector<std::string> labels;
};

// Removes the lines that start with "#" or "//", unless that is the start of a symbol.
void drop_comments(std::vector<Line>& lines);

// Splits off starts such as "Card 3: [" and drops ends such as "],". Nothing if there are none.
std::optional<CardLines> with_labels_apart(CardLines text);

// Makes a line of each pair of brackets in "(1 2 3) (4 5 6)". Nothing if most lines have fewer.
std::optional<CardLines> with_brackets_apart(const CardLines& text);

struct Separator {
  std::string_view text;
  // For remarks.
  std::string_view name;
};

// These two stand for no text: each character is a cell, or each line is.
inline constexpr Separator between_characters{"", "nothing"};
inline constexpr Separator whole_lines{"\r", "nothing"};

// The separators that are worth a try, the likeliest first. They may point into the lines.
std::vector<Separator> likely_separators(std::span<const Line> lines);

Grid cut_into_cells(const CardLines& text, std::string_view separator);

}  // namespace decksat::formats
