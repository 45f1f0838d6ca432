#include "solver/census/twin_classes.hpp"

namespace decksat::census {

TwinClasses::TwinClasses(const exhaustive::Position& position) {
  const exhaustive::Frame& frame = position.frame();
  // Two symbols share at most one card.
  SymbolSet left;
  for (int symbol = 0; symbol < frame.cell.symbols; ++symbol) {
    if (position.multiplicity(symbol) < 2) left |= SymbolSet::only(symbol);
  }
  while (!left.empty()) {
    const int first = left.least();
    const CardSet star = position.stars()[first];
    const SymbolSet near = star.empty() ? position.unused() : position.cards()[star.least()];
    SymbolSet twins;
    for (const int other : left& near) {
      if (frame.kinds[other] == frame.kinds[first]) twins |= SymbolSet::only(other);
    }
    left -= twins;
    add(twins);
  }
}

SymbolSet TwinClasses::least_alike(SymbolSet card) const {
  SymbolSet least = card - all_;
  for (SymbolSet twins : classes_) {
    for (int count = (card & twins).size(); count > 0; --count, ++twins)
      least |= SymbolSet::only(twins.least());
  }
  return least;
}

}  // namespace decksat::census
