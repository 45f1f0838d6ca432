#pragma once

#include <algorithm>
#include <bit>

#include "solver/search/partial_deck.hpp"
#include "solver/search/search_case.hpp"

namespace decksat::search {

// The least type that each card of a partial deck can still come to have, for a search in which no
// card may have a greater type than the anchor.
template <typename Word>
class LeastTypes {
 public:
  using Symbols = SymbolsIn<Word>;

  void start(const SearchCase& within, const PartialDeck& deck) {
    at_least_ = {};
    for (int symbol = 0; symbol < deck.symbols(); ++symbol) {
      const int multiplicity = std::max(deck.multiplicity(symbol), within.least[symbol]);
      multiplicities_[symbol] = static_cast<std::uint8_t>(multiplicity);
      at_least_[multiplicity] |= Symbols::only(symbol);
    }
    for (int multiplicity = PartialDeck::greatest_order; multiplicity > 0; --multiplicity)
      at_least_[multiplicity - 1] |= at_least_[multiplicity];
    for (int card = 0; card < deck.size(); ++card) {
      types_[card] = 0;
      for (const int symbol : deck.cards()[card])
        types_[card] += type_digit(multiplicities_[symbol]);
    }
  }

  // With the last of the cards added, which takes the symbols in `grown` past their lower bounds.
  // False if some card then has a greater type than the anchor.
  bool follow(const LeastTypes& before, std::span<const Symbols> cards, Symbols grown) {
    const Symbols card = cards.back();
    const std::size_t earlier = cards.size() - 1;
    multiplicities_ = before.multiplicities_;
    at_least_ = before.at_least_;
    std::array<std::uint64_t, Symbols::capacity> gains;
    std::uint64_t own = 0;
    for (const int symbol : card) {
      const int was = before.multiplicities_[symbol];
      const int multiplicity = was + (grown.has(symbol) ? 1 : 0);
      multiplicities_[symbol] = static_cast<std::uint8_t>(multiplicity);
      at_least_[multiplicity] |= Symbols::only(symbol);
      gains[symbol] = type_digit(multiplicity) - type_digit(was);
      own += type_digit(multiplicity);
    }
    const std::uint64_t anchor = before.types_[0];
    if (own > anchor) return false;
    std::uint64_t greatest = types_[earlier] = own;
    for (std::size_t other = 0; other < earlier; ++other) {
      types_[other] = before.types_[other] + gains[(cards[other] & card).least()];
      greatest = std::max(greatest, types_[other]);
    }
    return greatest <= anchor;
  }

  // The symbols whose least multiplicity cannot grow, or a card would pass the anchor.
  Symbols capped(std::span<const Symbols> cards) const {
    Symbols symbols;
    for (std::size_t card = 1; card < cards.size(); ++card) {
      // To grow from m adds 15 times the digit of m.
      const std::uint64_t room = (types_[0] - types_[card]) / 15;
      symbols |= cards[card] & at_least_[(std::bit_width(room) + 3) / 4];
    }
    return symbols;
  }

 private:
  // By symbol: the greater of its multiplicity and its lower bound. And by such a number: the
  // symbols that reach it.
  std::array<std::uint8_t, Symbols::capacity> multiplicities_;
  std::array<Symbols, PartialDeck::greatest_order + 2> at_least_;
  std::array<std::uint64_t, CardSet::capacity> types_;
};

}  // namespace decksat::search
