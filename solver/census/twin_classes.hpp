#pragma once

#include <algorithm>
#include <boost/container/static_vector.hpp>

#include "solver/exhaustive/position.hpp"

namespace decksat::census {

// The classes of two or more symbols that a cube does not tell apart. Cards are alike if swaps
// within the classes take one to the other.
class TwinClasses {
 public:
  explicit TwinClasses(const exhaustive::Position& position);
  // Of the cube with one more card.
  TwinClasses(const TwinClasses& before, SymbolSet card) {
    for (const SymbolSet twins : before.classes_) {
      add(twins - card);
      add(twins & card);
    }
  }

  SymbolSet all() const { return all_; }
  bool are_alike(SymbolSet one, SymbolSet other) const {
    return one - all_ == other - all_ && std::ranges::all_of(classes_, [&](SymbolSet twins) {
             return (one & twins).size() == (other & twins).size();
           });
  }
  // The alike card that has the first symbols of each class.
  SymbolSet least_alike(SymbolSet card) const;

 private:
  void add(SymbolSet twins) {
    if (twins.size() < 2) return;
    classes_.push_back(twins);
    all_ |= twins;
  }

  boost::container::static_vector<SymbolSet, SymbolSet::capacity / 2> classes_;
  SymbolSet all_;
};

}  // namespace decksat::census
