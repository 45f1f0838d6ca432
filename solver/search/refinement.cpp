// Highway compiles this file once for each family of vector instructions, by including it again.
#include "solver/search/refinement.hpp"

#include "support/vector_targets.hpp"
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "solver/search/refinement.cpp"  // NOLINT(bugprone-suspicious-include)
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace decksat::search::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;
using Tag = hn::CappedTag<std::uint16_t, 32>;
using Vector = hn::Vec<Tag>;
using Colours = Colouring::Colours;
constexpr Tag d;
constexpr int lanes = hn::MaxLanes(d);

// The colours at the places. One of `size` or more is taken modulo 32 or 64, if the size allows.
HWY_INLINE Vector colours_at(const Colours& colours, int size, const std::uint16_t* places) {
  if constexpr (lanes == 32) {
    const auto part = [&](int number) HWY_ATTR { return hn::Load(d, &colours[number * lanes]); };
    const Vector at = hn::Load(d, places);
    const auto within = hn::IndicesFromVec(d, hn::And(at, hn::Set(d, 63)));
    const Vector lower = hn::TwoTablesLookupLanes(d, part(0), part(1), within);
    if (size < 64) return lower;
    return hn::IfThenElse(hn::Lt(at, hn::Set(d, 64)), lower,
                          hn::TwoTablesLookupLanes(d, part(2), part(3), within));
  } else {
    HWY_ALIGN std::uint16_t found[lanes];
    for (int lane = 0; lane < lanes; ++lane) found[lane] = colours[places[lane]];
    return hn::Load(d, found);
  }
}

HWY_INLINE void mix_in(Colours& own, int size, const Colours& others, int other_size,
                       const PartialDeck::Neighbours& neighbours, int rows) {
  for (int first = 0; first < size; first += lanes) {
    Vector sum = hn::Mul(hn::Load(d, &own[first]), hn::Set(d, 3));
    for (int row = 0; row < rows; ++row)
      sum = hn::Add(sum, colours_at(others, other_size, &neighbours[row][first]));
    sum = hn::Mul(hn::Xor(sum, hn::ShiftRight<8>(sum)), hn::Set(d, 0x88B5));
    sum = hn::Mul(hn::Xor(sum, hn::ShiftRight<7>(sum)), hn::Set(d, 0xDB2D));
    sum = hn::Xor(sum, hn::ShiftRight<9>(sum));
    hn::Store(hn::IfThenElseZero(hn::FirstN(d, size - first), sum), d, &own[first]);
  }
}

HWY_INLINE void rank_cards(Colouring& colours, int cards) {
  Vector total = hn::Zero(d);
  for (int first = 0; first < cards; first += lanes) {
    const Vector own = hn::Load(d, &colours.of_cards[first]);
    Vector ranks = hn::Zero(d);
    for (int card = 0; card < cards; ++card)
      ranks = hn::Sub(ranks, hn::VecFromMask(d, hn::Lt(hn::Set(d, colours.of_cards[card]), own)));
    hn::Store(ranks, d, &colours.ranks[first]);
    total = hn::Add(total, ranks);
  }
  colours.tied_pairs = (cards * (cards - 1) / 2) - hn::ReduceSum(d, total);
}

int refine_colours(const PartialDeck& deck, Colouring& colours) {
  const int cards = deck.size();
  const int symbols = deck.symbols();
  int rounds = 0;
  for (int tied_before = cards * cards;; tied_before = colours.tied_pairs) {
    do {
      mix_in(colours.of_symbols, symbols, colours.of_cards, cards, deck.cards_of_symbols(),
             deck.greatest_multiplicity());
      mix_in(colours.of_cards, cards, colours.of_symbols, symbols - 1, deck.symbols_of_cards(),
             deck.order());
    } while (++rounds % 2 != 0);
    rank_cards(colours, cards);
    if (colours.tied_pairs == 0 || colours.tied_pairs >= tied_before) return rounds;
  }
}

}  // namespace decksat::search::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace decksat::search {

HWY_EXPORT(refine_colours);

int refine(const PartialDeck& deck, Colouring& colours) {
  return HWY_DYNAMIC_DISPATCH(refine_colours)(deck, colours);
}

}  // namespace decksat::search
#endif
