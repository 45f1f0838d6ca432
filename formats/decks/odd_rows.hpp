#pragma once

#include "formats/decks/fit.hpp"
#include "formats/decks/known_cards.hpp"
#include "formats/decks/reading.hpp"

namespace decksat::formats {

inline constexpr std::size_t most_title_rows = 12;
inline constexpr std::size_t most_stated_sizes = 5;
// Enough of a row to tell what it is.
inline constexpr std::size_t most_judged_bytes = 4000;

// A margin is a title, a heading or a note.
enum class Role { card, margin, doubtful };
enum class Position { above, among, below };

// A row that is not plainly a card.
struct OddRow {
  // In the grid.
  std::size_t place = 0;
  // All of it, and then its two parts: the cells in the columns of labels, and the others.
  std::string text;
  std::string label;
  std::vector<std::string> cells;
  Position position = Position::among;
  // An empty line or a rule is between it and the cards.
  bool stands_apart = false;
  std::optional<Role> role;
};

// The numbers of a text that has a few of them and no other word.
std::vector<std::int64_t> stated_numbers(std::string_view text);

// Gives each odd row of the grid its role. `fit` and `labels` are those of the first known cards.
void assign_roles(std::vector<OddRow>& rows, const KnownCards& known, const Fit& fit,
                  std::span<const std::string> labels, const Grid& grid,
                  const ReadSettings& settings);

}  // namespace decksat::formats
