#include "formats/text/words.hpp"

#include <unicode/uchar.h>
#include <unicode/utf8.h>

#include "formats/text/grid.hpp"

namespace decksat::formats {
namespace {

constexpr std::string_view decimal_digits = "0123456789";

CharacterKind kind_of(UChar32 code) {
  const std::uint32_t category = U_GET_GC_MASK(code);
  if (u_isUWhiteSpace(code)) return CharacterKind::space;
  if ((category & U_GC_N_MASK) != 0) return CharacterKind::digit;
  if ((category & U_GC_LL_MASK) != 0) return CharacterKind::lower_case;
  if ((category & U_GC_LU_MASK) != 0) return CharacterKind::upper_case;
  if ((category & (U_GC_L_MASK | U_GC_M_MASK | U_GC_CF_MASK)) != 0)
    return CharacterKind::other_letter;
  if (u_hasBinaryProperty(code, UCHAR_EMOJI_PRESENTATION)) return CharacterKind::picture;
  const bool is_sign = (category & (U_GC_SO_MASK | U_GC_CO_MASK | U_GC_CN_MASK)) != 0;
  return is_sign ? CharacterKind::sign : CharacterKind::punctuation;
}

}  // namespace

bool Character::is_bracket() const {
  UChar32 code = 0;
  if (!text.empty())
    U8_GET_OR_FFFD(reinterpret_cast<const std::uint8_t*>(text.data()), 0, 0, std::ssize(text),
                   code);
  return u_isMirrored(code) != 0;
}

Character first_character(std::string_view text) {
  if (text.empty()) return {};
  std::size_t size = 0;
  UChar32 code = 0;
  U8_NEXT_OR_FFFD(text.data(), size, text.size(), code);  // NOLINT(bugprone-inc-dec-in-conditions)
  return {text.substr(0, size), kind_of(code)};
}

Character last_character(std::string_view text) {
  std::size_t start = text.empty() ? 0 : text.size() - 1;
  while (start > 0 && U8_IS_TRAIL(text[start])) --start;
  return first_character(text.substr(start));
}

std::vector<std::string_view> words_in(std::string_view text) {
  std::vector<std::string_view> words;
  bool is_in_run = false;
  while (!text.empty()) {
    const Character next = first_character(text);
    const bool makes_runs = next.kind < CharacterKind::sign;
    if (makes_runs && is_in_run) {
      words.back() = {words.back().begin(), next.text.end()};
    } else if (next.is_in_word()) {
      words.push_back(next.text);
    }
    is_in_run = makes_runs;
    text.remove_prefix(next.text.size());
  }
  return words;
}

TextPiece first_piece(std::string_view text) {
  std::size_t size = 0;
  while (size < text.size()) {
    const Character next = first_character(text.substr(size));
    if (!next.is_in_word())
      return size > 0 ? TextPiece{text.substr(0, size), true} : TextPiece{next.text, false};
    size += next.text.size();
  }
  return {text, true};
}

std::string pattern_of(std::string_view text) {
  std::string pattern;
  for (const char byte : text) {
    const bool is_digit = decimal_digits.find(byte) != std::string_view::npos;
    if (!is_digit || !pattern.ends_with('0')) pattern += is_digit ? '0' : byte;
  }
  return pattern;
}

std::optional<std::int64_t> number_in(std::string_view text) {
  text.remove_prefix(std::min(text.find_first_of(decimal_digits), text.size()));
  return whole_number(text.substr(0, text.find_first_not_of(decimal_digits)));
}

}  // namespace decksat::formats
