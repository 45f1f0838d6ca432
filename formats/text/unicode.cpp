#include "formats/text/unicode.hpp"

#include <unicode/brkiter.h>
#include <unicode/normalizer2.h>
#include <unicode/uchar.h>
#include <unicode/unistr.h>
#include <unicode/ustring.h>

#include <algorithm>
#include <format>
#include <memory>

#include "support/error.hpp"

namespace decksat {
namespace {

icu::UnicodeString to_icu(std::string_view text) {
  return icu::UnicodeString::fromUTF8({text.data(), static_cast<int32_t>(text.size())});
}

std::string from_icu(const icu::UnicodeString& text) {
  std::string bytes;
  return text.toUTF8String(bytes);
}

void require_icu_success(UErrorCode status) {
  if (U_FAILURE(status)) throw InternalError(std::format("ICU: {}", u_errorName(status)));
}

bool is_ascii(std::string_view text) {
  return std::ranges::all_of(text, [](unsigned char byte) { return byte < 0x80; });
}

int grapheme_width(std::string_view grapheme) {
  const icu::UnicodeString text = to_icu(grapheme);
  const UChar32 first = text.char32At(0);
  const int kind = u_getIntPropertyValue(first, UCHAR_EAST_ASIAN_WIDTH);
  constexpr char16_t emoji_selector = 0xFE0F;
  if (kind == U_EA_WIDE || kind == U_EA_FULLWIDTH || text.indexOf(emoji_selector) >= 0 ||
      u_hasBinaryProperty(first, UCHAR_EMOJI_PRESENTATION) != 0) {
    return 2;
  }
  return (U_GET_GC_MASK(first) & (U_GC_MN_MASK | U_GC_CF_MASK)) != 0 ? 0 : 1;
}

}  // namespace

bool is_utf8(std::string_view text) {
  UErrorCode status = U_ZERO_ERROR;
  u_strFromUTF8(nullptr, 0, nullptr, text.data(), static_cast<int32_t>(text.size()), &status);
  return status != U_INVALID_CHAR_FOUND;
}

std::string_view trimmed(std::string_view text) {
  constexpr std::string_view no_break = "\xC2\xA0";
  const auto is_space = [](char byte) { return byte == ' ' || (byte >= '\t' && byte <= '\r'); };
  while (!text.empty() && (is_space(text.front()) || text.starts_with(no_break))) {
    text.remove_prefix(is_space(text.front()) ? 1 : no_break.size());
  }
  while (!text.empty() && (is_space(text.back()) || text.ends_with(no_break))) {
    text.remove_suffix(is_space(text.back()) ? 1 : no_break.size());
  }
  return text;
}

int display_width(std::string_view text) {
  if (is_ascii(text)) return static_cast<int>(text.size());
  int width = 0;
  for (const std::string& grapheme : graphemes(text)) width += grapheme_width(grapheme);
  return width;
}

std::vector<std::string> graphemes(std::string_view text) {
  std::vector<std::string> pieces;
  // In ASCII only "\r\n" is more than one byte, and ICU is slow to start.
  if (is_ascii(text) && text.find('\r') == std::string_view::npos) {
    for (const char byte : text) pieces.emplace_back(1, byte);
    return pieces;
  }
  UErrorCode status = U_ZERO_ERROR;
  const std::unique_ptr<icu::BreakIterator> breaks(
      icu::BreakIterator::createCharacterInstance(icu::Locale::getRoot(), status));
  require_icu_success(status);
  const icu::UnicodeString whole = to_icu(text);
  breaks->setText(whole);
  int32_t start = breaks->first();
  for (int32_t end = breaks->next(); end != icu::BreakIterator::DONE; end = breaks->next()) {
    pieces.push_back(from_icu(whole.tempSubStringBetween(start, end)));
    start = end;
  }
  return pieces;
}

std::string to_utf8(char32_t code_point) {
  return from_icu(icu::UnicodeString(static_cast<UChar32>(code_point)));
}

std::string to_utf8(std::u16string_view text) {
  return from_icu({text.data(), static_cast<int32_t>(text.size())});
}

std::string normalized(std::string_view text) {
  if (is_ascii(text)) return std::string(text);
  UErrorCode status = U_ZERO_ERROR;
  const icu::Normalizer2* const form = icu::Normalizer2::getNFKCInstance(status);
  require_icu_success(status);
  return from_icu(form->normalize(to_icu(text), status));
}

std::string case_folded(std::string_view text) {
  return from_icu(to_icu(text).foldCase());
}

std::string without_spacing(std::string_view text) {
  const icu::UnicodeString whole = to_icu(text);
  icu::UnicodeString kept;
  for (int32_t place = 0; place < whole.length(); place = whole.moveIndex32(place, 1)) {
    const UChar32 character = whole.char32At(place);
    if (u_isUWhiteSpace(character) == 0 &&
        u_hasBinaryProperty(character, UCHAR_DEFAULT_IGNORABLE_CODE_POINT) == 0) {
      kept.append(character);
    }
  }
  return from_icu(kept);
}

}  // namespace decksat
