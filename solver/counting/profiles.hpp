#pragma once

#include <optional>
#include <vector>

#include "instances/deck.hpp"
#include "solver/meter.hpp"
#include "support/range.hpp"

namespace decksat::counting {

// A cell or a profile with more is past the limits of counting and of the complete search.
inline constexpr std::size_t most_profiles = 50'000;
inline constexpr std::size_t most_card_types = 400;

// Every profile with multiplicities in `allowed` that has the cell's number of symbols, sum of
// multiplicities and sum of their squares; nothing if there are too many to list.
std::optional<std::vector<Profile>> list_profiles(Cell cell, Range allowed,
                                                  const Meter& meter = ignore_work);

// How many symbols of a card have each multiplicity of a profile, from the greatest down.
using CardType = std::vector<int>;

// Every type whose multiplicities add up to c + n - 1, in descending order; nothing if there are
// too many to list.
std::optional<std::vector<CardType>> list_card_types(Cell cell, const Profile& profile,
                                                     const Meter& meter = ignore_work);

// From the greatest down.
std::vector<int> multiplicities_on(const CardType& type, const Profile& profile);

// The symbols of one multiplicity.
struct SymbolClass {
  int multiplicity = 0;
  int symbols = 0;
};
// From the greatest multiplicity down.
std::vector<SymbolClass> classes_of(const Profile& profile);

}  // namespace decksat::counting
