#include "solver/census/completions.hpp"

#include <algorithm>

#include "solver/exhaustive/next_cards.hpp"

namespace decksat::census {
namespace {

using exhaustive::Position;

// The classes of two or more symbols that the cube does not tell apart.
class TwinClasses {
 public:
  TwinClasses(const Position& position, SymbolSet scarce) {
    const std::vector<int>& kinds = position.frame().kinds;
    for (SymbolSet left = scarce; !left.empty();) {
      const int first = left.least();
      const CardSet star = position.stars()[first];
      SymbolSet twins;
      for (const int other :
           left&(star.empty() ? position.unused() : position.cards()[star.least()])) {
        if (kinds[other] == kinds[first]) twins |= SymbolSet::only(other);
      }
      left -= twins;
      if (twins.size() == 1) continue;
      classes_[count_++] = twins;
      all_ |= twins;
    }
  }

  bool are_alike(SymbolSet one, SymbolSet other) const {
    return one - all_ == other - all_ &&
           std::ranges::all_of(std::span(classes_).first(count_), [&](SymbolSet twins) {
             return (one & twins).size() == (other & twins).size();
           });
  }

 private:
  std::array<SymbolSet, SymbolSet::capacity / 2> classes_;
  int count_ = 0;
  SymbolSet all_;
};

}  // namespace

void Completions::extend(Position& position, const Sink& visit) {
  const exhaustive::Frame& frame = position.frame();
  const std::size_t size = position.cards().size();
  std::vector<SymbolSet>& cards = next_cards_[size];
  SymbolSet lacking;
  SymbolSet scarce;
  for (int symbol = 0; symbol < frame.cell.symbols; ++symbol) {
    if (position.lacking(symbol) > 0) lacking |= SymbolSet::only(symbol);
    if (position.multiplicity(symbol) < 2) scarce |= SymbolSet::only(symbol);
  }
  steps_ += frame.cell.symbols;
  if (std::cmp_equal(size, frame.cell.cards)) {
    if (lacking.empty()) visit(position);
    return;
  }
  std::array<int, SymbolSet::capacity> spare;
  for (const int symbol : lacking) spare[symbol] = -position.lacking(symbol);
  for (const SymbolSet card : cards) {
    for (const int symbol : card& lacking) ++spare[symbol];
  }
  int chosen = lacking.least();
  for (const int symbol : lacking) chosen = spare[symbol] < spare[chosen] ? symbol : chosen;
  if (spare[chosen] < 0) return;

  const TwinClasses twins(position, scarce);
  std::vector<SymbolSet>& next = next_cards_[size + 1];
  while (true) {
    const auto found =
        std::ranges::find_if(cards, [&](SymbolSet card) { return card.has(chosen); });
    if (found == cards.end()) return;
    const SymbolSet card = *found;
    SymbolSet full;
    for (const int symbol : card) {
      if (position.multiplicity(symbol) + 1 == frame.most[symbol]) full |= SymbolSet::only(symbol);
    }
    next.clear();
    SymbolSet offered = card;
    for (const SymbolSet other : cards) {
      if ((card & other).size() != 1 || !(other & full).empty()) continue;
      next.push_back(other);
      offered |= other;
    }
    steps_ += std::ssize(cards);
    if ((lacking - offered).empty()) {
      position.push(card);
      extend(position, visit);
      position.pop();
    }
    // A deck with a card like this one has now been met.
    std::erase_if(cards, [&](SymbolSet other) { return twins.are_alike(card, other); });
  }
}

bool Completions::for_each(Position& position, std::size_t most, const Sink& visit,
                           const Meter& meter) {
  static const exhaustive::Twins no_twins;
  std::vector<SymbolSet>& all = next_cards_[position.cards().size()];
  std::vector<SymbolSet>& cards = next_cards_[0];
  all.clear();
  for (int symbol = 0; symbol < position.frame().cell.order; ++symbol) {
    if (position.lacking(symbol) == 0) continue;
    if (!list_next_cards(position, symbol, no_twins, most, cards, meter)) return false;
    if (std::ssize(cards) < position.lacking(symbol)) return true;
    all.insert(all.end(), cards.begin(), cards.end());
  }
  extend(position, visit);
  constexpr int steps_per_tick = 300;
  meter(1 + (std::exchange(steps_, 0) / steps_per_tick));
  return true;
}

}  // namespace decksat::census
