#pragma once

#include <optional>
#include <vector>

#include "decoder/format1/counting/linear_program.hpp"
#include "decoder/format1/counting/profiles.hpp"
#include "decoder/format1/counting/rules.hpp"

namespace decksat::format1 {

// How many cards may have each of some types: the symbols of each multiplicity fill their places,
// and two symbols share at most one card.
class TypeCounts {
 public:
  TypeCounts(Cell cell, const Profile& profile, std::vector<CardType> types, Rules rules);

  // False only if it is proved that no deck has only these types, and at least `fewest` cards of
  // each. Up to `branches` case splits look for a proof in whole numbers.
  bool may_reach(const std::vector<int>& fewest, int branches = 0) const;

 private:
  bool is_refuted(LinearSystem& system, const std::vector<int>& fewest, int& branches) const;

  Cell cell_;
  std::vector<SymbolClass> classes_;
  std::vector<CardType> types_;
  Rules rules_;
  LinearSystem system_;
};

// The decks of one profile that have a card of the first of these types, and only these types.
struct TypeCase {
  Cell cell;
  Profile profile;
  std::vector<CardType> types;
};

Ruling object_to_card_types(Cell cell, const Profile& profile, Rules rules);

}  // namespace decksat::format1
