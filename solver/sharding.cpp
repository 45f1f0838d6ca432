#include "solver/sharding.hpp"

#include <algorithm>
#include <numeric>

namespace decksat {

std::optional<Shard> share_of_cell(const Question& question, Cell cell, Shard shard) {
  // Up to here no cell takes more than seconds.
  constexpr int greatest_order_of_small_cells = 7;
  if (question.cards.single() || cell.order > greatest_order_of_small_cells) return shard;
  // Neighbouring cells cost about as much, so they go to different shards.
  return shard.owns(cell.cards + cell.symbols) ? std::optional(Shard{}) : std::nullopt;
}

std::vector<CaseOwner> owners_of_cases(Cell cell, const std::vector<double>& ticks, Shard shard) {
  std::vector<CaseOwner> owners(ticks.size(), CaseOwner::this_shard);
  if (shard.count == 1) return owners;
  // A cheaper case is seldom cut into parts, so every shard would do all of it.
  constexpr double least_ticks_to_share = 1e6;
  const double half_a_share = std::reduce(ticks.begin(), ticks.end()) / shard.count / 2;
  std::vector<std::size_t> costliest_first(ticks.size());
  std::iota(costliest_first.begin(), costliest_first.end(), 0);
  std::ranges::stable_sort(costliest_first, std::greater{},
                           [&](std::size_t at) { return ticks[at]; });
  std::vector<double> loads(std::min<std::size_t>(shard.count, ticks.size()));
  for (const std::size_t at : costliest_first) {
    if (ticks[at] >= std::max(half_a_share, least_ticks_to_share)) {
      owners[at] = CaseOwner::shared;
      continue;
    }
    const auto least = std::ranges::min_element(loads);
    *least += 1 + ticks[at];
    if (!shard.owns(least - loads.begin(), to_string(cell))) owners[at] = CaseOwner::another_shard;
  }
  return owners;
}

}  // namespace decksat
