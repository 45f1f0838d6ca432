#pragma once

#include <cstdint>
#include <format>
#include <string>
#include <string_view>
#include <vector>

namespace decksat {

// Users' text inside a one-line message: in quotes, cut short, control characters escaped.
std::string quote(std::string_view text);

// "1 card", "1,057 cards".
std::string counted(std::int64_t count, std::string_view noun);

// "1,057".
std::string with_commas(std::int64_t number);

// Keeps empty pieces.
std::vector<std::string_view> split(std::string_view text, char separator);

template <typename Items>
std::string join(const Items& items, std::string_view separator) {
  std::string text;
  std::string_view before;
  for (const auto& item : items) {
    text += std::format("{}{}", before, item);
    before = separator;
  }
  return text;
}

// "; did you mean 'solve'?", or nothing if no choice is near `word`. `dashes` go before the choice.
std::string suggestion(std::string_view word, const std::vector<std::string>& choices,
                       std::string_view dashes = "");

// Breaks at spaces so that lines fit `width`; lines after the first start with `indent` spaces.
std::string wrap(std::string_view text, std::size_t width, std::size_t indent = 0);

}  // namespace decksat
