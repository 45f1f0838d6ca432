#include "formats/sheets/number_format.hpp"

#include <algorithm>
#include <charconv>
#include <chrono>
#include <cmath>
#include <format>
#include <functional>
#include <map>
#include <span>
#include <vector>

#include "formats/text/grid.hpp"
#include "formats/text/unicode.hpp"
#include "formats/text/words.hpp"

namespace decksat::formats {
namespace {

// Thrown within this file for a format that it cannot show.
struct Unsupported {};

// Text to show as it is, or a code such as "0", "%", "yyyy", "[h]" or "general", in lower case.
struct FormatToken {
  std::string text;
  bool is_code = false;

  bool is(std::string_view code) const { return is_code && text == code; }
  bool starts_with_any(std::string_view bytes) const {
    return is_code && bytes.find(text[0]) != std::string_view::npos;
  }
  bool is_digit() const { return starts_with_any("0#?"); }
};

// Semicolons divide a format into sections for positive numbers, negative ones and zero.
struct FormatSection {
  std::vector<FormatToken> tokens;
  bool is_english = true;
};
using FormatTokens = std::span<const FormatToken>;

// A colour, a currency with a language as in "$€-407", or a time that does not wrap round.
void add_bracketed(std::string_view inside, FormatSection& section) {
  const std::string folded = case_folded(inside);
  if (inside.starts_with('$')) {
    const std::size_t dash = std::min(inside.find('-'), inside.size());
    section.tokens.push_back({std::string(inside.substr(1, dash - 1))});
    const std::string_view language =
        std::string_view(folded).substr(std::min(dash + 1, folded.size()));
    if (language.size() > 4 && language.find('-') == std::string_view::npos) throw Unsupported{};
    section.is_english = language.empty() || language.ends_with("09") || language.starts_with("en");
  } else if (!folded.empty() && folded.find_first_not_of("hms") == std::string::npos) {
    section.tokens.push_back({"[" + folded + "]", true});
  } else if (folded.find_first_of("<=>") != std::string::npos ||
             folded.find("num") != std::string::npos) {
    throw Unsupported{};
  }
}

std::vector<FormatSection> sections_of(std::string_view code) {
  std::vector<FormatSection> sections(1);
  const auto take = [&](std::size_t size) {
    const std::string taken(code.substr(0, size));
    code.remove_prefix(taken.size());
    return taken;
  };
  while (!code.empty()) {
    std::vector<FormatToken>& tokens = sections.back().tokens;
    const std::string start = case_folded(code.substr(0, 7));
    const char first = first_character(code).text.size() == 1 ? start[0] : ' ';
    if (first == ';') {
      take(1);
      sections.emplace_back();
    } else if (first == '"' || first == '[') {
      take(1);
      const std::string inside = take(code.find(first == '"' ? '"' : ']'));
      take(1);
      first == '"' ? tokens.push_back({inside}) : add_bracketed(inside, sections.back());
    } else if (first == '\\' || first == '_' || first == '*') {
      // The other two pad the cell.
      take(1);
      const std::string next = take(first_character(code).text.size());
      if (first != '*') tokens.push_back({first == '_' ? " " : next});
    } else if (start == "general" || first == '@') {
      take(first == '@' ? 1 : start.size());
      tokens.push_back({"general", true});
    } else if (start.starts_with("am/pm") || start.starts_with("e+") || start.starts_with("e-")) {
      tokens.push_back({case_folded(take(first == 'a' ? 5 : 2)), true});
    } else if (std::string_view("ymdhs").find(first) != std::string_view::npos) {
      tokens.push_back(
          {case_folded(take(std::min(start.find_first_not_of(first), start.size()))), true});
    } else if (first >= 'a' && first <= 'z') {
      throw Unsupported{};
    } else {
      tokens.push_back({take(first_character(code).text.size()),
                        std::string_view("0#?.,%/").find(first) != std::string_view::npos});
    }
  }
  return sections;
}

// A half rounds up, in the 15 digits that a spreadsheet works with.
double rounded(double number) {
  const std::string digits = std::format("{:.15g}", number);
  std::from_chars(digits.data(), digits.data() + digits.size(), number);
  return std::round(number);
}

// Puts the digits in the places of "0", "#" and "?", from the right. The first place takes the
// rest.
std::string fill_whole(FormatTokens tokens, double number) {
  std::string digits = number == 0 ? "" : std::format("{:.0f}", number);
  const auto first = std::ranges::find_if(tokens, &FormatToken::is_digit);
  const auto last =
      std::find_if(tokens.rbegin(), tokens.rend(), std::mem_fn(&FormatToken::is_digit)).base();
  const bool has_commas =
      first < last && std::any_of(first, last, [](auto& token) { return token.is(","); });
  std::string text;
  int written = 0;
  for (auto token = tokens.end(); token != tokens.begin();) {
    --token;
    if (!token->is_digit()) {
      if (!token->is(",")) text.insert(0, token->text);
      continue;
    }
    if (digits.empty() && token->is("0")) digits = "0";
    while (!digits.empty()) {
      if (has_commas && written > 0 && written % 3 == 0) text.insert(0, ",");
      text.insert(text.begin(), digits.back());
      digits.pop_back();
      ++written;
      if (token != first) break;
    }
  }
  return first == tokens.end() ? text + digits : text;
}

std::string show_decimal(FormatTokens tokens, double number) {
  const auto point = std::ranges::find_if(tokens, [](auto& token) { return token.is("."); });
  const auto places = std::count_if(point, tokens.end(), std::mem_fn(&FormatToken::is_digit));
  if (places > 15) throw Unsupported{};
  const double unit = std::pow(10.0, places);
  const double units = rounded(number * unit);
  std::string digits =
      std::format("{:0{}.0f}", std::fmod(units, unit), std::max<std::ptrdiff_t>(places, 1));
  std::string fraction;
  for (const FormatToken& token : FormatTokens(point, tokens.end())) {
    if (!token.is_digit()) {
      if (!token.is(",")) fraction += token.text;
      continue;
    }
    if (token.is("0") || digits.find_first_not_of('0') != std::string::npos)
      fraction += digits.front();
    digits.erase(0, 1);
  }
  return fill_whole({tokens.begin(), point}, std::floor(units / unit)) + fraction;
}

std::string show_scientific(FormatTokens tokens, FormatTokens::iterator mark, double number) {
  const auto point = std::find_if(tokens.begin(), mark, [](auto& token) { return token.is("."); });
  const auto is_digit = std::mem_fn(&FormatToken::is_digit);
  if (std::count_if(tokens.begin(), point, is_digit) != 1) throw Unsupported{};
  double exponent = number == 0 ? 0 : std::floor(std::log10(number));
  const double unit = std::pow(10.0, std::count_if(point, mark, is_digit));
  if (rounded(number / std::pow(10.0, exponent) * unit) >= 10 * unit) ++exponent;
  const char* const sign = mark->is("e+") ? "E+" : "E";
  return show_decimal({tokens.begin(), mark}, number / std::pow(10.0, exponent)) +
         (exponent < 0 ? "E-" : sign) + fill_whole({mark + 1, tokens.end()}, std::abs(exponent));
}

// As "# ?/?" with the nearest fraction of so many digits, or "?/8" with a fixed denominator.
std::string show_fraction(FormatTokens tokens, FormatTokens::iterator bar, double number) {
  const auto is_digit = std::mem_fn(&FormatToken::is_digit);
  const auto numerator =
      std::find_if_not(std::reverse_iterator(bar), tokens.rend(), is_digit).base();
  std::string below;
  std::string rest;
  for (const FormatToken& token : FormatTokens(bar + 1, tokens.end())) {
    (rest.empty() && (token.is_digit() || is_whole(token.text)) ? below : rest) += token.text;
  }
  const std::int64_t fixed = whole_number(below).value_or(0);
  if (below.empty() || below.size() > 4) throw Unsupported{};
  auto denominator = static_cast<double>(std::max<std::int64_t>(fixed, 1));
  const auto error = [&](double parts) {
    return std::abs(number - (std::round(number * parts) / parts));
  };
  for (int parts = 2; fixed == 0 && parts < std::pow(10, below.size()); ++parts) {
    if (error(parts) + 1e-12 < error(denominator)) denominator = parts;
  }
  double above = std::round(number * denominator);
  const bool has_whole_part = std::any_of(tokens.begin(), numerator, is_digit);
  const double whole = has_whole_part ? std::floor(above / denominator) : 0;
  above -= whole * denominator;
  const std::string start = fill_whole({tokens.begin(), numerator}, whole);
  if (has_whole_part && above == 0) return (whole == 0 ? "0" : std::string(trimmed(start))) + rest;
  return std::format("{}{:.0f}/{:.0f}{}", start, above, denominator, rest);
}

std::string show_quantity(FormatTokens tokens, double number) {
  const auto find = [&](std::string_view bytes) {
    return std::ranges::find_if(tokens, [&](auto& token) { return token.starts_with_any(bytes); });
  };
  if (find("0#?") == tokens.end()) {
    std::string text;
    for (const FormatToken& token : tokens)
      text += token.is("general") ? std::format("{:.15g}", number) : token.text;
    return text;
  }
  if (find("%") != tokens.end()) number *= 100;
  // Each comma after the last digit divides by a thousand.
  auto end =
      std::find_if(tokens.rbegin(), tokens.rend(), std::mem_fn(&FormatToken::is_digit)).base();
  for (; end != tokens.end() && end->is(","); ++end) number /= 1000;
  if (find("e") != tokens.end()) return show_scientific(tokens, find("e"), number);
  return find("/") != tokens.end() ? show_fraction(tokens, find("/"), number)
                                   : show_decimal(tokens, number);
}

// An "m" is the minute after an hour or before a second, and otherwise the month.
bool is_minute(FormatTokens tokens, FormatTokens::iterator token) {
  const auto is_unit = [](const FormatToken& other) { return other.starts_with_any("ymdhs["); };
  const auto before = std::find_if(std::reverse_iterator(token), tokens.rend(), is_unit);
  const auto after = std::find_if(token + 1, tokens.end(), is_unit);
  return token->text.size() <= 2 &&
         ((before != tokens.rend() && before->text.find('h') != std::string::npos) ||
          (after != tokens.end() && after->text[0] == 's'));
}

std::string show_time(const FormatSection& section, double days, bool is_from_1904) {
  namespace chrono = std::chrono;
  constexpr double last_day = 2'958'465;
  const FormatTokens tokens = section.tokens;
  if (days < 0 || days > last_day || std::ranges::any_of(tokens, &FormatToken::is_digit))
    throw Unsupported{};
  const auto seconds = static_cast<std::int64_t>(std::round(days * 86400));
  // Excel counts a 29 February 1900.
  const chrono::sys_days start =
      is_from_1904 ? chrono::year(1904) / 1 / 1 : chrono::year(1899) / 12 / (days < 60 ? 31 : 30);
  const chrono::sys_days day = start + chrono::days(seconds / 86400);
  const chrono::year_month_day date(day);
  const std::int64_t hour = seconds / 3600 % 24;
  const bool has_halves =
      std::ranges::any_of(tokens, [](auto& token) { return token.is("am/pm"); });
  std::string text;
  for (auto token = tokens.begin(); token != tokens.end(); ++token) {
    const std::size_t size = token->text.size();
    const auto add = [&](std::int64_t value, std::size_t digits) {
      text += std::format("{:0{}}", value, digits);
    };
    if (!token->starts_with_any("ymdhsa[")) {
      text += token->text;
    } else if (token->starts_with_any("md") && size > 2) {
      if (!section.is_english || size > 4) throw Unsupported{};
      const std::string name = token->text[0] == 'm' ? std::format("{:%B}", date.month())
                                                     : std::format("{:%A}", chrono::weekday(day));
      text += size == 3 ? name.substr(0, 3) : name;
    } else {
      switch (token->text[0]) {
        case 'y':
          add(size > 2 ? static_cast<int>(date.year()) : static_cast<int>(date.year()) % 100, 2);
          break;
        case 'm':
          add(is_minute(tokens, token) ? seconds / 60 % 60 : static_cast<unsigned>(date.month()),
              size);
          break;
        case 'd':
          add(static_cast<unsigned>(date.day()), size);
          break;
        case 'h':
          add(has_halves ? ((hour + 11) % 12) + 1 : hour, size);
          break;
        case 's':
          add(seconds % 60, size);
          break;
        case 'a':
          text += hour < 12 ? "AM" : "PM";
          break;
        default:
          add(seconds / (token->text[1] == 'h' ? 3600 : (token->text[1] == 'm' ? 60 : 1)),
              size - 2);
      }
    }
  }
  return text;
}

}  // namespace

std::optional<std::string_view> built_in_number_format(int id) {
  static const std::map<int, std::string_view> codes{{0, "General"},
                                                     {1, "0"},
                                                     {2, "0.00"},
                                                     {3, "#,##0"},
                                                     {4, "#,##0.00"},
                                                     {9, "0%"},
                                                     {10, "0.00%"},
                                                     {11, "0.00E+00"},
                                                     {12, "# ?/?"},
                                                     {13, "# ?\?/??"},
                                                     {14, "yyyy-mm-dd"},
                                                     {15, "d-mmm-yy"},
                                                     {16, "d-mmm"},
                                                     {17, "mmm-yy"},
                                                     {18, "h:mm AM/PM"},
                                                     {19, "h:mm:ss AM/PM"},
                                                     {20, "h:mm"},
                                                     {21, "h:mm:ss"},
                                                     {22, "yyyy-mm-dd h:mm"},
                                                     {37, "#,##0;(#,##0)"},
                                                     {38, "#,##0;(#,##0)"},
                                                     {39, "#,##0.00;(#,##0.00)"},
                                                     {40, "#,##0.00;(#,##0.00)"},
                                                     {45, "mm:ss"},
                                                     {46, "[h]:mm:ss"},
                                                     {49, "@"}};
  const auto found = codes.find(id);
  return found != codes.end() ? std::optional(found->second) : std::nullopt;
}

std::optional<std::string> shown_number(double number, std::string_view code,
                                        bool is_from_1904) try {
  constexpr std::size_t longest_code = 255;
  if (!std::isfinite(number) || code.size() > longest_code) return std::nullopt;
  if (code == "General" || code.empty()) return std::format("{:.15g}", number);
  // The long date and the time of the reader's computer.
  if (code.starts_with("[$-F800]") || code.starts_with("[$-x-sysdate]")) code = "yyyy-mm-dd";
  if (code.starts_with("[$-F400]") || code.starts_with("[$-x-systime]")) code = "h:mm:ss";
  std::vector<FormatSection> sections = sections_of(code);
  if (sections.size() > 1 && code.ends_with('@')) sections.pop_back();  // it is for text
  const std::size_t wanted = number < 0 ? 1 : (number == 0 ? 2 : 0);
  const FormatSection& section = sections[wanted < sections.size() ? wanted : 0];
  if (std::ranges::any_of(section.tokens,
                          [](auto& token) { return token.starts_with_any("ymdhs["); })) {
    return show_time(section, number, is_from_1904);
  }
  const std::string text(trimmed(show_quantity(section.tokens, std::abs(number))));
  const bool has_minus =
      number < 0 && sections.size() == 1 && text.find_first_of("123456789") != std::string::npos;
  return has_minus ? "-" + text : text;
} catch (const Unsupported&) {
  return std::nullopt;
}

}  // namespace decksat::formats
