#pragma once

#include <charconv>
#include <cstdint>
#include <limits>
#include <string_view>

namespace decksat {

// For a number of any size, given by its decimal digits. Requires a divisor above 0.
inline bool divides(std::int64_t divisor, std::string_view digits) {
  __extension__ __int128 remainder = 0;
  for (const char digit : digits) remainder = ((remainder * 10) + (digit - '0')) % divisor;
  return remainder == 0;
}

// The number, or the greatest that fits if it does not.
inline std::int64_t saturated(std::string_view digits) {
  std::int64_t number = std::numeric_limits<std::int64_t>::max();
  std::from_chars(digits.data(), digits.data() + digits.size(), number);
  return number;
}

}  // namespace decksat
