#pragma once

#include "instances/small_sets.hpp"

namespace decksat::search {

// Twins are symbols of one kind that lie on the same cards, so that nothing tells them apart yet.
// Each class of twins is a run of neighbouring symbols. A card that is added takes the first
// symbols of each class, which keeps the classes runs. The cards that differ only by twins have one
// pattern, which has the last symbols of each class, and so mostly outlasts a split of its classes.
template <typename Word>
class Twins {
 public:
  using Symbols = SymbolsIn<Word>;

  // The symbols up to this one, and those after it, are not twins.
  void split_after(int symbol) { lasts_ |= Symbols::only(symbol); }
  // The last symbol of each class, which stands for it.
  Symbols lasts() const { return lasts_; }
  // The symbols that have no twin.
  Symbols singles() const { return lasts_ & firsts(); }

  Symbols class_of(int symbol) const {
    const Word below = (Word{1} << symbol) - 1;
    const Word later_lasts = lasts_.word() & ~below;
    const int first = (firsts() & Symbols((below << 1) | 1)).greatest();
    return Symbols(((later_lasts & -later_lasts) << 1) - (Word{1} << first));
  }
  // All twins of the symbols, and these too.
  Symbols classes_of(Symbols symbols) const {
    for (Symbols rest = symbols - singles(); !rest.empty();) {
      const Symbols twins = class_of(rest.least());
      symbols |= twins;
      rest -= twins;
    }
    return symbols;
  }

  // The card of a pattern that has the first symbols of each class.
  Symbols least_card(Symbols pattern) const {
    Symbols card = pattern & singles();
    for (const int last : (pattern & lasts_) - card) {
      const Symbols twins = class_of(last);
      card |= Symbols((pattern & twins).word() >> (twins - pattern).size());
    }
    return card;
  }
  Symbols pattern_of(Symbols card) const {
    Symbols pattern = card & singles();
    for (Symbols rest = card - pattern; !rest.empty();) {
      const Symbols twins = class_of(rest.least());
      pattern |= twins & Symbols(twins.word() << (twins - card).size());
      rest -= twins;
    }
    return pattern;
  }
  // Requires a least card.
  void split_by(Symbols card) { lasts_ |= card - Symbols(card.word() >> 1); }

 private:
  Symbols firsts() const { return Symbols((lasts_.word() << 1) | 1); }

  Symbols lasts_;
};

}  // namespace decksat::search
