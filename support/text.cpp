#include "support/text.hpp"

#include <algorithm>
#include <limits>

namespace decksat {
namespace {

// Insertions, deletions, changes and swaps of neighbours that turn one text into the other.
int edit_distance(std::string_view left, std::string_view right) {
  std::vector<int> older(right.size() + 1);
  std::vector<int> previous(right.size() + 1);
  std::vector<int> row(right.size() + 1);
  for (int j = 0; j <= std::ssize(right); ++j) row[j] = j;
  for (int i = 1; i <= std::ssize(left); ++i) {
    older.swap(previous);
    previous.swap(row);
    row[0] = i;
    for (int j = 1; j <= std::ssize(right); ++j) {
      const int change = left[i - 1] == right[j - 1] ? 0 : 1;
      row[j] = std::min({previous[j] + 1, row[j - 1] + 1, previous[j - 1] + change});
      if (i > 1 && j > 1 && left[i - 1] == right[j - 2] && left[i - 2] == right[j - 1]) {
        row[j] = std::min(row[j], older[j - 2] + 1);
      }
    }
  }
  return row.back();
}

}  // namespace

std::string quote(std::string_view text) {
  constexpr std::size_t longest = 120;
  std::string quoted = "'";
  for (const char character : text) {
    const auto byte = static_cast<unsigned char>(character);
    const bool continues_a_character = (byte & 0xC0) == 0x80;
    if (quoted.size() > longest + (continues_a_character ? 3 : 0)) return quoted + "...'";
    quoted += byte < 0x20 || byte == 0x7F ? std::format("\\x{:02x}", byte) : std::string{character};
  }
  return quoted + "'";
}

std::string with_commas(std::int64_t number) {
  std::string digits = std::to_string(number);
  const int first = number < 0 ? 1 : 0;
  for (auto place = std::ssize(digits) - 3; place > first; place -= 3) digits.insert(place, ",");
  return digits;
}

std::string counted(std::int64_t count, std::string_view noun) {
  return std::format("{} {}{}", with_commas(count), noun, count == 1 ? "" : "s");
}

std::vector<std::string_view> split(std::string_view text, char separator) {
  std::vector<std::string_view> pieces;
  while (true) {
    const std::size_t end = text.find(separator);
    pieces.push_back(text.substr(0, end));
    if (end == std::string_view::npos) return pieces;
    text.remove_prefix(end + 1);
  }
}

std::string suggestion(std::string_view word, const std::vector<std::string>& choices,
                       std::string_view dashes) {
  std::string hint;
  int fewest = std::numeric_limits<int>::max();
  for (const std::string& choice : choices) {
    const bool abbreviates = word.size() >= 3 && choice.starts_with(word);
    const int slips = abbreviates ? 1 : edit_distance(word, choice);
    // Slips change about one letter in three at most. More than that makes another word.
    const bool is_near = slips <= (std::max(std::ssize(word), std::ssize(choice)) + 1) / 3;
    if (!is_near || slips >= fewest) continue;
    fewest = slips;
    hint = std::format("; did you mean '{}{}'?", dashes, choice);
  }
  return hint;
}

std::string wrap(std::string_view text, std::size_t width, std::size_t indent) {
  std::string wrapped;
  const std::string line_break = "\n" + std::string(indent, ' ');
  for (const std::string_view paragraph : split(text, '\n')) {
    if (!wrapped.empty()) wrapped += line_break;
    std::size_t column = indent;
    for (const std::string_view word : split(paragraph, ' ')) {
      if (column > indent) {
        const bool fits = column + 1 + word.size() <= width;
        wrapped += fits ? " " : line_break;
        column = fits ? column + 1 : indent;
      }
      wrapped += word;
      column += word.size();
    }
  }
  return wrapped;
}

}  // namespace decksat
