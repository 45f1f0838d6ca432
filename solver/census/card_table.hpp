#pragma once

#include <algorithm>
#include <array>
#include <span>

#include "instances/small_sets.hpp"

namespace decksat::census {

inline constexpr int places_in_a_word = 64;

// A set of places in a list of cards. The compiler unrolls its loops, as their length is fixed.
template <int Words>
class Places {
 public:
  static constexpr int capacity = places_in_a_word * Words;

  Places operator&(Places other) const {
    for (int i = 0; i < Words; ++i) other.words_[i] &= words_[i];
    return other;
  }
  Places operator|(Places other) const {
    for (int i = 0; i < Words; ++i) other.words_[i] |= words_[i];
    return other;
  }
  Places operator-(Places other) const {
    for (int i = 0; i < Words; ++i) other.words_[i] = words_[i] & ~other.words_[i];
    return other;
  }
  int size() const {
    int count = 0;
    for (const std::uint64_t word : words_) count += std::popcount(word);
    return count;
  }
  bool has(unsigned place) const { return (words_[place / places_in_a_word] & bit(place)) != 0; }
  void add(unsigned place) { words_[place / places_in_a_word] |= bit(place); }
  void remove(unsigned place) { words_[place / places_in_a_word] &= ~bit(place); }

  template <typename Visit>
  void for_each(const Visit& visit) const {
    for (int i = 0; i < Words; ++i) {
      for (std::uint64_t bits = words_[i]; bits != 0; bits &= bits - 1)
        visit((places_in_a_word * i) + std::countr_zero(bits));
    }
  }

 private:
  static std::uint64_t bit(unsigned place) { return std::uint64_t{1} << place % places_in_a_word; }

  std::array<std::uint64_t, Words> words_;
};

// A list of cards, and for each symbol the places of those that have it.
template <int Words>
struct CardTable {
  CardTable(std::span<const SymbolSet> listed, int order, int symbols) {
    std::fill_n(carriers.begin(), symbols, Places<Words>{});
    for (unsigned place = 0; place < listed.size(); ++place) {
      cards[place] = listed[place] - SymbolSet::first(order);
      for (const int symbol : listed[place]) carriers[symbol].add(place);
      all.add(place);
    }
  }

  int anchor_symbol(int place) const {
    int symbol = 0;
    while (!carriers[symbol].has(place)) ++symbol;
    return symbol;
  }

  // Each without its symbol of the anchor, which `carriers` alone gives and a search may change.
  std::array<SymbolSet, Places<Words>::capacity> cards;
  std::array<Places<Words>, SymbolSet::capacity> carriers;
  Places<Words> all{};
};

}  // namespace decksat::census
