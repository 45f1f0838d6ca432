// The inner loop of the complete search. The compiler makes it three times over, for AVX-512, for
// AVX2 and for any processor, and the loader picks one.
#include <algorithm>
#include <bit>
#include <numeric>

#include "solver/exhaustive/endgame_tables.hpp"

// The sanitizers are not ready when the loader picks.
#if defined(__x86_64__) && !defined(__clang__) && !defined(__SANITIZE_THREAD__) && \
    !defined(__SANITIZE_ADDRESS__)
#define DECKSAT_FOR_EACH_PROCESSOR [[gnu::target_clones("arch=x86-64-v4", "avx2", "default")]]
#else
#define DECKSAT_FOR_EACH_PROCESSOR
#endif

namespace decksat::exhaustive {
namespace {

[[gnu::always_inline]] inline const Block* partners_of(EndgameTables& tables, int card) {
  if (tables.partners_at[card] < 0) {
    tables.partners_at[card] = static_cast<int>(tables.partners.size());
    tables.steps_left -= tables.blocks;
    for (int block = 0; block < tables.blocks; ++block) {
      Block met{};
      Block met_again{};
      for (const int symbol : tables.cards[card]) {
        const Block carrying = tables.carriers[(symbol * tables.blocks) + block];
        for (int i = 0; i < lanes; ++i) {
          met_again.lane[i] |= met.lane[i] & carrying.lane[i];
          met.lane[i] |= carrying.lane[i];
        }
      }
      for (int i = 0; i < lanes; ++i) met.lane[i] &= ~met_again.lane[i];
      tables.partners.push_back(met);
    }
  }
  return &tables.partners[tables.partners_at[card]];
}

// Returns the number of lanes that still hold a card.
[[gnu::always_inline]] inline int intersect(const Block& one, const Block& other, Block& result) {
  Block both;
  for (int i = 0; i < lanes; ++i) both.lane[i] = one.lane[i] & other.lane[i];
  std::int64_t occupied = 0;
  for (int i = 0; i < lanes; ++i) occupied += both.lane[i] != 0 ? 1 : 0;
  result = both;
  return static_cast<int>(occupied);
}

[[gnu::always_inline]] inline int smallest_block(const Block* left, unsigned waiting) {
  int best = std::countr_zero(waiting);
  int fewest = cards_in_a_block + 1;
  for (; waiting != 0; waiting &= waiting - 1) {
    const int block = std::countr_zero(waiting);
    int cards = 0;
    for (const std::uint64_t lane : left[block].lane) cards += std::popcount(lane);
    if (cards < fewest) best = block;
    fewest = std::min(fewest, cards);
  }
  return best;
}

[[gnu::always_inline]] inline int smallest_lane(const Block& block) {
  unsigned best = ~0U;
  // The size of an empty lane wraps round, which puts it last.
  for (unsigned i = 0; i < lanes; ++i)
    best = std::min(best, ((std::popcount(block.lane[i]) - 1U) * lanes) + i);
  return static_cast<int>(best % lanes);
}

int cards_to_try(const Block& block, int spare_lanes) {
  std::array<int, lanes> sizes{};
  for (int i = 0; i < lanes; ++i) sizes[i] = std::popcount(block.lane[i]);
  std::ranges::sort(sizes);
  const auto first = std::ranges::upper_bound(sizes, 0);
  return std::accumulate(first, first + std::max(spare_lanes + 1, 0), 1);
}

bool has_least_multiplicities(const EndgameTables& tables) {
  return std::ranges::equal(std::span(tables.multiplicities).first(tables.frame->cell.symbols),
                            tables.frame->least, std::greater_equal());
}

// `waiting` has a bit for each block whose symbol lacks a card.
DECKSAT_FOR_EACH_PROCESSOR bool extend(EndgameTables& tables, Block* left, unsigned waiting) {
  if (waiting == 0) return has_least_multiplicities(tables);
  const int blocks = tables.blocks;
  const int own = smallest_block(left, waiting);
  const unsigned others = waiting & ~(1U << own);
  int spare_lanes = intersect(left[own], left[own], left[own]) - tables.lacking[own];
  const int lacking = --tables.lacking[own];
  Block* const next = left + blocks;
  std::int64_t allowance = 0;
  if (left == tables.left.data())
    allowance = tables.steps_to_come / cards_to_try(left[own], spare_lanes);
  for (; spare_lanes >= 0 && tables.steps_left >= 0; --spare_lanes) {
    const int lane = smallest_lane(left[own]);
    Block rest = left[own];
    for (int i = 0; i < lanes; ++i) rest.lane[i] = i == lane ? 0 : rest.lane[i];
    for (std::uint64_t bits = left[own].lane[lane]; bits != 0; bits &= bits - 1) {
      // A new allowance must not hide that the last card was given up.
      if (tables.steps_left < 0) break;
      tables.steps_left += allowance - 1;
      tables.steps_to_come -= allowance;
      const int card = (own * cards_in_a_block) + (lane * cards_in_a_lane) + std::countr_zero(bits);
      const Block* const partners = partners_of(tables, card);
      bool viable = intersect(rest, partners[own], next[own]) >= lacking;
      for (unsigned todo = others; viable && todo != 0; todo &= todo - 1) {
        const int block = std::countr_zero(todo);
        viable = intersect(left[block], partners[block], next[block]) >= tables.lacking[block];
      }
      if (!viable) continue;
      for (const int symbol : tables.cards[card]) {
        if (++tables.multiplicities[symbol] < tables.frame->most[symbol]) continue;
        for (int block = 0; block < blocks; ++block) {
          const Block full = tables.carriers[(symbol * blocks) + block];
          for (int i = 0; i < lanes; ++i) next[block].lane[i] &= ~full.lane[i];
        }
      }
      if (extend(tables, next, lacking > 0 ? waiting : others)) {
        tables.deck.push_back(tables.cards[card]);
        return true;
      }
      for (const int symbol : tables.cards[card]) --tables.multiplicities[symbol];
    }
    left[own] = rest;
  }
  ++tables.lacking[own];
  return false;
}

}  // namespace

bool find_clique(EndgameTables& tables) {
  return extend(tables, tables.left.data(), (1U << tables.blocks) - 1);
}

}  // namespace decksat::exhaustive
