#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

// What a text is made of, by Unicode's classes and so in any language.
namespace decksat::formats {

// Those up to `picture` make words. A sign is a picture that is not drawn as an emoji, such as "●".
enum class CharacterKind {
  digit,
  lower_case,
  upper_case,
  other_letter,
  sign,
  picture,
  space,
  punctuation
};

struct Character {
  std::string_view text;
  CharacterKind kind = CharacterKind::space;

  bool is_in_word() const { return kind <= CharacterKind::picture; }
  // As "(", ">" or "「".
  bool is_bracket() const;
};

// The first code point. That of an empty text is an empty space.
Character first_character(std::string_view text);
Character last_character(std::string_view text);

// Runs of letters and digits, and each sign or picture alone.
std::vector<std::string_view> words_in(std::string_view text);

struct TextPiece {
  std::string_view text;
  bool is_word = false;
};

// The run of letters, digits and emoji at the start of UTF-8 text that is not empty, or else its
// first character.
TextPiece first_piece(std::string_view text);

// With "0" for each run of digits, so that "Card 9:" and "Card 10:" have one pattern.
std::string pattern_of(std::string_view text);
// The first run of digits.
std::optional<std::int64_t> number_in(std::string_view text);

}  // namespace decksat::formats
