#pragma once

#include <bit>
#include <compare>
#include <cstdint>

namespace decksat {

__extension__ using WideWord = unsigned __int128;

// A set of small numbers, for inner loops. `Kind` says what they number, so that sets of different
// things cannot be mixed up.
template <typename Kind, typename Word = WideWord>
class SetOf {
 public:
  static constexpr int capacity = 8 * sizeof(Word);

  constexpr SetOf() = default;
  // Bit i of the word says whether i is a member.
  constexpr explicit SetOf(Word word) : word_(word) {}
  // The same members in a word of another width, which must hold them.
  template <typename OtherWord>
  constexpr explicit SetOf(SetOf<Kind, OtherWord> other) : word_(static_cast<Word>(other.word())) {}
  static constexpr SetOf only(int member) { return SetOf(Word{1} << member); }
  // 0 to count - 1.
  static constexpr SetOf first(int count) {
    return SetOf(count == capacity ? ~Word{0} : (Word{1} << count) - 1);
  }

  constexpr bool has(int member) const { return ((word_ >> member) & 1) != 0; }
  constexpr bool empty() const { return word_ == 0; }
  constexpr int size() const { return std::popcount(low()) + std::popcount(high()); }
  // These two require a member.
  constexpr int least() const {
    return capacity <= 64 || low() != 0 ? std::countr_zero(low()) : 64 + std::countr_zero(high());
  }
  constexpr int greatest() const {
    return high() != 0 ? 127 - std::countl_zero(high()) : 63 - std::countl_zero(low());
  }
  constexpr Word word() const { return word_; }
  constexpr std::uint64_t low() const { return static_cast<std::uint64_t>(word_); }
  constexpr std::uint64_t high() const { return static_cast<std::uint64_t>(WideWord{word_} >> 64); }

  constexpr SetOf operator&(SetOf other) const { return SetOf(word_ & other.word_); }
  constexpr SetOf operator|(SetOf other) const { return SetOf(word_ | other.word_); }
  constexpr SetOf operator-(SetOf other) const { return SetOf(word_ & ~other.word_); }
  constexpr SetOf& operator&=(SetOf other) { return *this = *this & other; }
  constexpr SetOf& operator|=(SetOf other) { return *this = *this | other; }
  constexpr SetOf& operator-=(SetOf other) { return *this = *this - other; }
  constexpr auto operator<=>(const SetOf&) const = default;

  // A set is its own iterator, over the members that are left.
  constexpr SetOf begin() const { return *this; }
  static constexpr SetOf end() { return {}; }
  constexpr int operator*() const { return least(); }
  constexpr SetOf& operator++() { return *this &= SetOf(word_ - 1); }

 private:
  Word word_ = 0;
};

// For numbers that stand for nothing with a name of its own.
using Bits = SetOf<void>;

}  // namespace decksat
