#include "formats/text/escaping.hpp"

#include <algorithm>
#include <array>

#include "formats/text/unicode.hpp"
#include "support/text.hpp"

namespace decksat {
namespace {

using Escape = std::pair<char, std::string_view>;
constexpr std::array<Escape, 16> latex_escapes{{{'\\', "\\textbackslash{}"},
                                                {'~', "\\textasciitilde{}"},
                                                {'^', "\\textasciicircum{}"},
                                                {'<', "\\textless{}"},
                                                {'>', "\\textgreater{}"},
                                                {'|', "\\textbar{}"},
                                                {'`', "\\textasciigrave{}"},
                                                {'&', "\\&"},
                                                {'%', "\\%"},
                                                {'$', "\\$"},
                                                {'#', "\\#"},
                                                {'_', "\\_"},
                                                {'{', "\\{"},
                                                {'}', "\\}"},
                                                {'"', "\\symbol{34}"},
                                                {'\t', "\\quad{}"}}};
constexpr std::array<Escape, 4> markup_escapes{
    {{'&', "&amp;"}, {'<', "&lt;"}, {'>', "&gt;"}, {'"', "&quot;"}}};

}  // namespace

std::string without_controls(std::string_view text) {
  std::string plain(text);
  std::ranges::replace_if(
      plain, [](unsigned char byte) { return byte < ' ' || byte == 0x7F; }, ' ');
  return plain;
}

std::string markup_text(std::string_view text) {
  std::string markup;
  for (const char byte : without_controls(text)) {
    const auto* const escape = std::ranges::find(markup_escapes, byte, &Escape::first);
    markup += escape == markup_escapes.end() ? std::string_view(&byte, 1) : escape->second;
  }
  return markup;
}

std::string latex_text(std::string_view text) {
  std::string latex;
  char previous = 0;
  for (const char byte : text) {
    // Doubled, these would merge into a dash, a quotation mark or one space.
    if (byte == previous && (byte == '-' || byte == '\'' || byte == ' ')) latex += "{}";
    const auto* const escape = std::ranges::find(latex_escapes, byte, &Escape::first);
    latex += escape == latex_escapes.end() ? std::string_view(&byte, 1) : escape->second;
    previous = byte;
  }
  return trimmed(latex) == latex ? latex : "{" + latex + "}";
}

std::string from_latex_text(std::string_view latex) {
  std::string text;
  while (!latex.empty()) {
    const auto* const escape = std::ranges::find_if(
        latex_escapes, [&](const Escape& entry) { return latex.starts_with(entry.second); });
    const bool is_escape = escape != latex_escapes.end();
    if (is_escape || (latex[0] != '{' && latex[0] != '}'))
      text += is_escape ? escape->first : latex[0];
    latex.remove_prefix(is_escape ? escape->second.size() : 1);
  }
  return text;
}

bool looks_like_formula(std::string_view text) {
  const std::size_t start = text.find_first_not_of('\'');
  return start != std::string_view::npos &&
         std::string_view("=+-@\t").find(text[start]) != std::string_view::npos;
}

std::string csv_field(std::string_view text, bool always_quoted) {
  const std::string field = (looks_like_formula(text) ? "'" : "") + std::string(text);
  const bool is_plain = !always_quoted && field.find_first_of(",\"") == std::string::npos;
  return is_plain ? field : in_double_quotes(field);
}

std::string in_double_quotes(std::string_view text) {
  std::string quoted = "\"";
  for (const char byte : text) quoted.append(byte == '"' ? 2 : 1, byte);
  return quoted + '"';
}

}  // namespace decksat
