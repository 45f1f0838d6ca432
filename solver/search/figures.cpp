#include "solver/search/figures.hpp"

#include "support/hash.hpp"

namespace decksat::search {

Figures::Figures(const PartialDeck& deck) : deck_(deck) {
  const PartialDeck::Neighbours& cards = deck.cards_of_symbols();
  for (int symbol = 0; symbol < deck.symbols(); ++symbol) {
    const int multiplicity = deck.multiplicity(symbol);
    if (multiplicity > 2) large_ |= SymbolSet::only(symbol);
    for (int one = 1; one < multiplicity; ++one) {
      for (int other = 0; other < one; ++other) {
        joins_[cards[one][symbol]][cards[other][symbol]] =
            joins_[cards[other][symbol]][cards[one][symbol]] = static_cast<std::uint8_t>(symbol);
      }
    }
  }
}

std::int64_t Figures::mix_fans_into(Colouring& colours) const {
  const Colouring::Colours weights = colours.of_symbols;
  const CardSet all = CardSet::first(deck_.size());
  for (const int symbol : large_) {
    std::uint16_t fans = 0;
    for (const int card : all - deck_.star(symbol)) {
      std::uint64_t fan = weights[symbol] << 8;
      for (int row = 0; row < deck_.multiplicity(symbol); ++row)
        fan += weights[joins_[card][deck_.cards_of_symbols()[row][symbol]]];
      const auto mark = static_cast<std::uint16_t>(hash_of(fan));
      colours.of_cards[card] += mark;
      fans += mark;
    }
    colours.of_symbols[symbol] += fans;
  }
  return 2 * large_.size() * deck_.size();
}

// For two stars that meet: the pairs of further stars that join two cards of the one to two of the
// other, and meet outside both.
template <typename Cards>
std::int64_t Figures::mix_quadrilaterals(Colouring& colours) const {
  std::int64_t steps = 0;
  for (int corner = 0; corner < deck_.size(); ++corner) {
    const SymbolSet symbols = deck_.cards()[corner] & large_;
    for (const int one : symbols) {
      const Cards first = Cards(deck_.star(one)) - Cards::only(corner);
      for (const int other : symbols& SymbolSet::first(one)) {
        const Cards second = Cards(deck_.star(other)) - Cards::only(corner);
        Cards once;
        Cards twice;
        for (const int card : first) {
          for (const int across : second) {
            const Cards reached(deck_.star(joins_[card][across]));
            twice |= once & reached;
            once |= reached;
          }
        }
        const auto mark = static_cast<std::uint16_t>(hash_of((twice - first - second).size()));
        colours.of_cards[corner] += mark;
        colours.of_symbols[one] += mark;
        colours.of_symbols[other] += mark;
        steps += 3 + (first.size() * second.size() / 2);
      }
    }
  }
  return steps;
}

std::int64_t Figures::mix_quadrilaterals_into(Colouring& colours) const {
  return deck_.size() <= 64 ? mix_quadrilaterals<SetOf<CardPlace, std::uint64_t>>(colours)
                            : mix_quadrilaterals<CardSet>(colours);
}

}  // namespace decksat::search
