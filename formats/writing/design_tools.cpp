#include "formats/writing/design_tools.hpp"

#include <algorithm>
#include <format>

#include "support/error.hpp"
#include "support/text.hpp"

namespace decksat::formats {

std::string write_gap_design(const Deck& rows) {
  std::vector<std::string> blocks;
  for (const Card& row : rows) {
    std::vector<int> points;
    for (const Symbol point : row) points.push_back(index(point) + 1);
    std::ranges::sort(points);
    blocks.push_back(join(points, ", "));
  }
  return std::format("LoadPackage(\"design\");;\ndesign := BlockDesign({}, [\n  [{}]\n]);\n",
                     symbol_count(rows), join(blocks, "],\n  ["));
}

// The number of vertices, and then the upper triangle by columns: six bits to a character.
std::string write_graph6(const Deck& rows) {
  constexpr int most_vertices = 40'000;
  constexpr int most_in_one_character = 62;
  const auto vertices = static_cast<std::int64_t>(rows.size()) + symbol_count(rows);
  if (vertices > most_vertices) {
    throw TooLarge(std::format("graph6 has a limit of {} cards and symbols together",
                               with_commas(most_vertices)));
  }
  std::string text{static_cast<char>(vertices)};
  if (vertices > most_in_one_character) {
    text = {63, static_cast<char>(vertices >> 12), static_cast<char>((vertices >> 6) & 63),
            static_cast<char>(vertices & 63)};
  }
  const auto start = std::ssize(text);
  text.resize(start + (((vertices * (vertices - 1) / 2) + 5) / 6));
  for (std::int64_t row = 0; row < std::ssize(rows); ++row) {
    for (const Symbol point : rows[row]) {
      const std::int64_t column = std::ssize(rows) + index(point);
      const std::int64_t bit = (column * (column - 1) / 2) + row;
      char& six = text[start + (bit / 6)];
      six = static_cast<char>(six | (32 >> (bit % 6)));
    }
  }
  for (char& six : text) six = static_cast<char>(six + 63);
  return text + "\n";
}

}  // namespace decksat::formats
