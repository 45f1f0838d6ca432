#pragma once

#include <optional>
#include <vector>

#include "instances/deck.hpp"
#include "support/range.hpp"

namespace decksat::format1 {

// Every profile with multiplicities in `allowed` that has the cell's number of symbols, sum of
// multiplicities and sum of their squares; nothing if there are too many to list.
std::optional<std::vector<Profile>> list_profiles(Cell cell, Range allowed);

// How many symbols of a card have each multiplicity of a profile, from the greatest down.
using CardType = std::vector<int>;

// Every type whose multiplicities add up to c + n - 1, in descending order; nothing if there are
// too many to list.
std::optional<std::vector<CardType>> list_card_types(Cell cell, const Profile& profile);

// From the greatest down.
std::vector<int> multiplicities_on(const CardType& type, const Profile& profile);

// The symbols of one multiplicity.
struct SymbolClass {
  int multiplicity = 0;
  int symbols = 0;
};
// From the greatest multiplicity down.
std::vector<SymbolClass> classes_of(const Profile& profile);

}  // namespace decksat::format1
