#include "formats/unicode.hpp"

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

std::string converted(std::string_view bytes, const char* encoding) {
  return from_icu({bytes.data(), static_cast<int32_t>(bytes.size()), encoding});
}

// The name of a wide encoding, by its mark or else by where its zero bytes fall.
const char* wide_encoding(std::string_view bytes) {
  using std::string_view_literals::operator""sv;
  if (bytes.starts_with("\xFF\xFE\0\0"sv)) return "UTF-32LE";
  if (bytes.starts_with("\0\0\xFE\xFF"sv)) return "UTF-32BE";
  if (bytes.starts_with("\xFF\xFE")) return "UTF-16LE";
  if (bytes.starts_with("\xFE\xFF")) return "UTF-16BE";
  const std::string_view sample = bytes.substr(0, 4096);
  std::size_t even = 0;
  std::size_t odd = 0;
  for (std::size_t place = 0; place < sample.size(); ++place) {
    if (sample[place] == 0) ++(place % 2 == 0 ? even : odd);
  }
  if (std::max(even, odd) <= std::max(sample.size() / 8, 4 * std::min(even, odd))) return nullptr;
  return odd > even ? "UTF-16LE" : "UTF-16BE";
}

[[noreturn]] void fail_at_byte(std::string_view source, std::string_view text, std::size_t place,
                               std::string_view cause) {
  const auto line = std::ranges::count(text.substr(0, place), '\n') + 1;
  throw Error(std::format("{}, line {}: {}", source, line, cause));
}

void refuse_binary(std::string_view text, std::string_view source) {
  if (text.starts_with("PK\x03\x04")) {
    fail_at_byte(source, text, 0,
                 "this is a binary archive, such as a spreadsheet; save it as CSV");
  }
  const auto* const odd = std::ranges::find_if(
      text, [](unsigned char byte) { return byte < '\t' || (byte > '\r' && byte < ' '); });
  if (odd == text.end()) return;
  fail_at_byte(source, text, odd - text.begin(),
               std::format("byte 0x{:02x} is not text; is this a binary file?", int{*odd}));
}

// Where the first byte that is not UTF-8 lies; the size if there is none.
std::size_t utf8_prefix(std::string_view text) {
  const auto size = static_cast<int32_t>(text.size());
  for (int32_t place = 0; place < size;) {
    const int32_t start = place;
    UChar32 character = 0;
    U8_NEXT(text, place, size, character);  // NOLINT(bugprone-inc-dec-in-conditions): ICU's macro
    if (character < 0) return start;
  }
  return text.size();
}

void unify_line_ends(std::string& text) {
  if (text.find('\r') == std::string::npos) return;
  std::size_t kept = 0;
  for (std::size_t place = 0; place < text.size(); ++place) {
    const bool is_return = text[place] == '\r';
    if (!is_return || text[place + 1] != '\n') text[kept++] = is_return ? '\n' : text[place];
  }
  text.resize(kept);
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

DecodedText decode_text(std::string bytes, std::string_view source) {
  if (const char* const encoding = wide_encoding(bytes)) {
    const bool is_cut = bytes.size() % 2 != 0;
    bytes = converted(bytes, encoding);
    refuse_binary(bytes, source);
    if (is_cut) fail_at_byte(source, bytes, bytes.size(), "the file is cut off in a character");
  }
  constexpr std::string_view mark = "\xEF\xBB\xBF";
  const bool is_marked = bytes.starts_with(mark);
  if (bytes.starts_with(mark)) bytes.erase(0, mark.size());
  if (bytes.ends_with('\x1A')) bytes.pop_back();  // DOS ends files so
  unify_line_ends(bytes);
  refuse_binary(bytes, source);
  const std::size_t valid = utf8_prefix(bytes);
  if (valid == bytes.size()) return {std::move(bytes)};
  // Windows-1252 text almost never spells a valid UTF-8 character, so such a file is damaged.
  if (is_marked || !is_ascii(std::string_view(bytes).substr(0, valid))) {
    fail_at_byte(source, bytes, valid, "the UTF-8 text is cut off or mixed with another encoding");
  }
  return {converted(bytes, "windows-1252"), true};
}

bool is_utf8(std::string_view text) {
  return utf8_prefix(text) == text.size();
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
  UErrorCode status = U_ZERO_ERROR;
  const std::unique_ptr<icu::BreakIterator> breaks(
      icu::BreakIterator::createCharacterInstance(icu::Locale::getRoot(), status));
  require_icu_success(status);
  const icu::UnicodeString whole = to_icu(text);
  breaks->setText(whole);
  std::vector<std::string> pieces;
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
