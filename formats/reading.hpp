#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <unordered_set>
#include <vector>

#include "formats/deck_reader.hpp"

// What the parts of the deck reader share.
namespace decksat::formats {

// Room for the largest deck, with titles and comments.
inline constexpr std::size_t most_rows = 50'000;
inline constexpr std::size_t most_cells = 5'000'000;

// Thrown inside the reader; read_deck adds the file's name.
struct Fault {
  int line = 1;
  std::string cause;
  bool is_past_limit = false;
};

// A line that is not blank, trimmed at its end.
struct Line {
  int number = 0;
  std::string_view text;
  bool after_gap = false;
};

struct Row {
  int line = 0;
  std::vector<std::string> cells;
  bool after_gap = false;
};

// One way to take a file: a row for each card and a cell for each symbol.
struct Reading {
  std::vector<Row> cards;
  // The names that are numbers in JSON.
  std::unordered_set<std::string> numbers;
  std::vector<std::string> remarks;
};

std::vector<Line> split_lines(std::string_view text);

// The value of up to 18 digits.
std::optional<std::int64_t> whole_number(std::string_view text);

// The most common size of a row; the larger of two that are as common.
std::size_t usual_size(std::span<const Row> rows);

// How far the first rows are from a playable deck, without their first `skipped` cells: repeats on
// a card, and pairs of cards that do not share exactly one symbol. It chooses between readings.
int count_defects(std::span<const Row> rows, std::size_t skipped = 0);

// Refuses the output of `solve` that holds no deck.
void refuse_answer_without_deck(std::string_view answer, int line);

}  // namespace decksat::formats
