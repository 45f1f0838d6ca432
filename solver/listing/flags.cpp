#include "solver/listing/flags.hpp"

#include <algorithm>

namespace decksat::listing {
namespace {

using search::PartialDeck;
using search::Symmetries;

// The members that have the greatest colour.
template <typename Set>
Set leaders(Set members, const search::Colouring::Colours& colours) {
  Set best;
  int greatest = -1;
  for (const int member : members) {
    if (colours[member] > greatest) best = {};
    greatest = std::max<int>(greatest, colours[member]);
    if (colours[member] == greatest) best |= Set::only(member);
  }
  return best;
}

// Requires an exact order, unless one symbol leads by its colour.
int canonical_symbol(const Symmetries& symmetries, SymbolSet symbols) {
  const SymbolSet tied = leaders(symbols, symmetries.colours().of_symbols);
  int best = tied.least();
  for (const int symbol : tied - SymbolSet::only(best)) {
    if (symmetries.places_of_star(symbol) > symmetries.places_of_star(best)) best = symbol;
  }
  return best;
}

CardSet cards_of_anchor_type(const PartialDeck& deck) {
  const auto type_of = [&](int card) {
    std::uint64_t type = 0;
    for (int row = 0; row < deck.order(); ++row)
      type += search::type_digit(deck.multiplicity(deck.symbols_of_cards()[row][card]));
    return type;
  };
  const std::uint64_t anchor = type_of(0);
  CardSet cards;
  for (int card = 0; card < deck.size(); ++card) {
    if (type_of(card) == anchor) cards |= CardSet::only(card);
  }
  return cards;
}

std::int64_t binomial(int all, int chosen) {
  return chosen == 0 ? 1 : binomial(all - 1, chosen - 1) * all / chosen;
}

// The symbols that share a card with each of the two, but none with both.
SymbolSet third_corners(const PartialDeck& deck, SymbolSet two) {
  SymbolSet corners = SymbolSet::first(deck.symbols());
  for (const int symbol : two) {
    SymbolSet aligned;
    for (const int card : deck.star(symbol)) {
      if (!(two - deck.cards()[card]).empty()) aligned |= deck.cards()[card];
    }
    corners &= aligned;
  }
  return corners;
}

}  // namespace

// The later steps are slower, so each is taken only while the colours leave a doubt.
bool is_canonical_star(Symmetries& symmetries, int last, SymbolSet rivals) {
  SymbolSet tied = leaders(rivals, symmetries.colours().of_symbols);
  if (tied.has(last) && tied.size() > 1) {
    symmetries.sharpen_colours();
    tied = leaders(tied, symmetries.colours().of_symbols);
  }
  if (!tied.has(last) || tied.size() == 1) return tied.has(last);
  symmetries.order_exactly();
  return symmetries.are_equivalent(SymbolSet::only(last),
                                   SymbolSet::only(canonical_symbol(symmetries, tied)));
}

std::int64_t flags_if_canonical(const PartialDeck& deck, Symmetries& symmetries, SymbolSet own,
                                bool is_triangle) {
  const CardSet anchors = cards_of_anchor_type(deck);
  // The cards that have two symbols of the flag.
  CardSet own_cards;
  for (const int card : deck.star(0) | deck.star(1)) {
    if ((deck.cards()[card] & own).size() > 1) own_cards |= CardSet::only(card);
  }
  CardSet tied = leaders(anchors, symmetries.colours().of_cards);
  if ((tied & own_cards).empty()) return 0;
  symmetries.sharpen_colours();
  tied = leaders(tied, symmetries.colours().of_cards);
  if ((tied & own_cards).empty()) return 0;
  symmetries.order_exactly();
  int anchor = tied.least();
  for (const int card : tied) {
    if (symmetries.place_of(card) > symmetries.place_of(anchor)) anchor = card;
  }

  // Only among the stars of the flag's smallest size is there a choice.
  const int stars = is_triangle ? 2 : own.size();
  const int smallest = deck.multiplicity(stars - 1);
  SymbolSet flag;
  SymbolSet choices;
  for (const int symbol : deck.cards()[anchor]) {
    if (deck.multiplicity(symbol) > smallest) flag |= SymbolSet::only(symbol);
    if (deck.multiplicity(symbol) == smallest) choices |= SymbolSet::only(symbol);
  }
  std::int64_t flags = anchors.size() * binomial(choices.size(), stars - flag.size());
  while (flag.size() < stars) flag |= SymbolSet::only(canonical_symbol(symmetries, choices - flag));
  if (is_triangle) {
    const SymbolSet corners = third_corners(deck, flag);
    flag |= SymbolSet::only(canonical_symbol(symmetries, corners));
    flags = flags * corners.size() / 3;
  }
  return symmetries.are_equivalent(own, flag) ? flags : 0;
}

}  // namespace decksat::listing
