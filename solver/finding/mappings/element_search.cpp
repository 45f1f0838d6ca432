// Random elements come from product replacement (Celler, Leedham-Green, Murray, Niemeyer, O'Brien).
#include "solver/finding/mappings/element_search.hpp"

#include <numeric>

#include "solver/symmetry/isomorphism.hpp"
#include "support/decimal.hpp"
#include "support/permutation.hpp"
#include "support/random.hpp"

namespace decksat {
namespace {

constexpr int most_random_elements = 2000;

std::optional<CardPermutation> power_of_order(const CardPermutation& element, std::int64_t order) {
  const auto cycles = cycles_of(element);
  std::int64_t whole = 1;
  for (const std::vector<int>& cycle : cycles) {
    if (whole > std::numeric_limits<std::int64_t>::max() / std::ssize(cycle)) return std::nullopt;
    whole = std::lcm(whole, std::ssize(cycle));
  }
  if (whole % order != 0) return std::nullopt;
  CardPermutation power(element.size());
  for (const std::vector<int>& cycle : cycles) {
    const auto length = std::ssize(cycle);
    const auto shift = whole / order % length;
    for (std::int64_t i = 0; i < length; ++i) power[cycle[i]] = cycle[(i + shift) % length];
  }
  return power;
}

// nauty takes minutes on a large Steiner system with a small group, and far less than this on
// other decks. Such a deck is passed over.
std::optional<AutomorphismGroup> group_if_quick(const Deck& deck, const Stop& stop) {
  const double incidences = static_cast<double>(deck.size() * deck.front().size());
  try {
    return automorphism_group(deck, stop.after(2 + (incidences / 50'000)));
  } catch (const Stopped&) {
    stop.check();
    return std::nullopt;
  }
}

}  // namespace

std::optional<CardPermutation> automorphism_of_order(const Deck& deck, std::int64_t order,
                                                     const Stop& stop) {
  const std::optional<AutomorphismGroup> known = group_if_quick(deck, stop);
  if (!known) return std::nullopt;
  const AutomorphismGroup& group = *known;
  if (group.generators.empty() || !divides(order, group.order)) return std::nullopt;
  constexpr int fewest_slots = 10;
  std::vector<CardPermutation> slots;
  while (slots.size() < fewest_slots) {
    slots.insert(slots.end(), group.generators.begin(), group.generators.end());
  }
  Random random(0);
  // A group of d digits has fewer than 10^d elements to come by.
  const int draws = group.order.size() <= 2 ? most_random_elements / 10 : most_random_elements;
  for (int draw = 0; draw < draws; ++draw) {
    stop.check();
    const int replaced = random.below(std::ssize(slots));
    const std::size_t factor = (replaced + 1 + random.below(std::ssize(slots) - 1)) % slots.size();
    if (auto power = power_of_order(slots[replaced], order)) return power;
    for (int& card : slots[replaced]) card = slots[factor][card];
  }
  return std::nullopt;
}

}  // namespace decksat
