#include "solver/census/deck_flags.hpp"

#include "support/hash.hpp"

namespace decksat::census {

// Only stars of a size that the tail shares with the seed leave a choice.
DeckFlags::DeckFlags(const exhaustive::Frame& frame, int tail)
    : tail_multiplicity_(frame.least[tail]) {
  if (frame.least[tail - 1] != tail_multiplicity_) return;
  for (int symbol = tail; symbol < frame.cell.order; ++symbol) {
    if (frame.least[symbol] == tail_multiplicity_) own_.symbols |= SymbolSet::only(symbol);
  }
}

// With each choice of so many more symbols.
void DeckFlags::add_flags(Flag flag, SymbolSet choices, int symbols) {
  if (symbols == 0) return leaders_.push_back(flag);
  for (const int symbol : choices) {
    choices -= SymbolSet::only(symbol);
    add_flags({flag.card, flag.symbols | SymbolSet::only(symbol)}, choices, symbols - 1);
  }
}

bool DeckFlags::own_may_lead(const exhaustive::Position& deck, const LeastTypes& types) {
  std::array<std::uint64_t, CardSet::capacity> shades;
  CardSet anchors;
  for (int card = 0; card < std::ssize(deck.cards()); ++card) {
    if (types.of(card) == types.of(0)) anchors |= CardSet::only(card);
    shades[card] = hash_of(types.of(card));
  }
  // By the types of the cards in each star.
  const auto rank_of = [&](SymbolSet symbols) {
    std::uint64_t rank = 0;
    for (const int symbol : symbols) {
      std::uint64_t star = 0;
      for (const int card : deck.stars()[symbol]) star += shades[card];
      rank += hash_of(star);
    }
    return rank;
  };

  const std::uint64_t rank_of_card = rank_of(deck.cards()[0]);
  CardSet tied = CardSet::only(0);
  for (const int card : anchors - tied) {
    const std::uint64_t rank = rank_of(deck.cards()[card]);
    if (rank > rank_of_card) return false;
    if (rank == rank_of_card) tied |= CardSet::only(card);
  }

  leaders_.clear();
  for (const int card : tied) {
    SymbolSet choices;
    for (const int symbol : deck.cards()[card]) {
      if (deck.multiplicity(symbol) == tail_multiplicity_) choices |= SymbolSet::only(symbol);
    }
    add_flags({card, {}}, choices, own_.symbols.size());
  }
  count_ = std::ssize(leaders_) / tied.size() * anchors.size();
  const std::uint64_t rank_of_tail = rank_of(own_.symbols);
  std::erase_if(leaders_, [&](Flag flag) { return rank_of(flag.symbols) < rank_of_tail; });
  return std::ranges::none_of(leaders_,
                              [&](Flag flag) { return rank_of(flag.symbols) > rank_of_tail; });
}

}  // namespace decksat::census
