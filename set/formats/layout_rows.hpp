#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

// The first half of reading a layout: from any of the formats to rows of words.
namespace decksat::set_game {

struct LayoutRow {
  // "line 3", or "card 3" in JSON.
  std::string place;
  // In lower case; at least one.
  std::vector<std::string> words;
};

struct LayoutRows {
  std::vector<LayoutRow> rows;
  // What the file says of itself.
  std::optional<int> options;
  std::optional<int> first;
  // A heading names the number of shapes, which people count from 1.
  bool has_count_column = false;
  std::vector<std::string> notes;
};

// Leaves out comments, headings and the columns that only label the cards.
LayoutRows split_layout(std::string_view bytes, std::string_view source,
                        const std::string& charset);

bool is_digits(std::string_view word);

}  // namespace decksat::set_game
