#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "solver/exhaustive/position.hpp"

// The cards that can follow a cube, laid out for vector instructions.
namespace decksat::exhaustive {

inline constexpr int lanes = 8;
inline constexpr int cards_in_a_lane = 64;
inline constexpr int cards_in_a_block = lanes * cards_in_a_lane;
// The checker finishes a cube with up to this many blocks of cards.
inline constexpr int most_blocks = 8;

// A set of the cards that have one symbol of the anchor: one AVX-512 register, or two of AVX2. The
// cards of a lane have a second symbol in common, so a deck has one of them at most.
struct alignas(64) Block {
  std::array<std::uint64_t, lanes> lane;
};

struct EndgameTables {
  const Frame* frame = nullptr;
  int blocks = 0;
  // By block: the cards that its symbol still lacks.
  std::array<int, most_blocks> lacking{};
  // By block, lane and bit.
  std::array<SymbolSet, most_blocks * cards_in_a_block> cards;
  // Rows of `blocks` blocks. For each symbol, the cards that have it:
  std::array<Block, SymbolSet::capacity * most_blocks> carriers;
  // for each depth of the search, the cards that are left:
  std::array<Block, CardSet::capacity * most_blocks> left;
  // and for each card that has been tried, those that meet it once.
  std::vector<Block> partners;
  // By card: where its row of partners starts, or -1.
  std::array<int, most_blocks * cards_in_a_block> partners_at;

  std::array<int, SymbolSet::capacity> multiplicities;
  // The cube, and on success the rest of the deck.
  Cube deck;
  std::int64_t steps_left = 0;
  // Handed out in equal parts to the cards that are tried first, so that a search that will run
  // over is given up early.
  std::int64_t steps_to_come = 0;
};

// Whether the first row of `left` holds the cards that are lacking. It gives up, with false, when
// `steps_left` falls below 0.
bool find_clique(EndgameTables& tables);

}  // namespace decksat::exhaustive
