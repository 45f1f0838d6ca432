#pragma once

#include "formats/decks/known_cards.hpp"

namespace decksat::formats {

// A margin is a title, a heading or a note.
enum class Role { card, margin, doubtful };
enum class Position { above, among, below };

// A row that is not plainly a card.
struct OddRow {
  // In the grid.
  std::size_t place = 0;
  // All its cells, and then its two parts: those in the columns of labels, and the others.
  std::vector<std::string> whole;
  std::string label;
  std::vector<std::string> cells;
  Position position = Position::among;
  // An empty line or a rule is between it and the cards.
  bool stands_apart = false;
};

// What an odd row is held against.
struct PlainRows {
  KnownCards known;
  // That of the first of them, or empty.
  std::string label;
  bool is_deck = false;
  // Whether a row that is left out could be a card that they lack.
  bool has_room = false;
  // They are a deck in the making, whose cards may be short.
  bool is_unfinished = false;
};

// The words of a text that has a few numbers and no other word.
std::vector<std::string> stated_numbers(std::string_view text);

Role role_of(const OddRow& row, const PlainRows& plain);

}  // namespace decksat::formats
