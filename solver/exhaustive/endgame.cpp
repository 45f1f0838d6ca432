#include "solver/exhaustive/endgame.hpp"

#include <algorithm>

#include "solver/exhaustive/endgame_tables.hpp"
#include "solver/exhaustive/next_cards.hpp"

namespace decksat::exhaustive {
namespace {

constexpr std::int64_t clique_steps_per_tick = 40;
constexpr int cards_tabled_per_tick = 40;

// Puts the cards into lanes by the symbol that they share with `sorter`. False if the lanes run
// out.
bool fill_block(EndgameTables& tables, int block, const std::vector<SymbolSet>& cards,
                SymbolSet sorter) {
  std::array<int, SymbolSet::capacity> lane_of;
  for (const int symbol : sorter) lane_of[symbol] = -1;
  std::array<int, lanes> sizes{};
  int lanes_used = 0;
  for (const SymbolSet card : cards) {
    int& lane = lane_of[(card & sorter).least()];
    if (lane < 0 || sizes[lane] == cards_in_a_lane) lane = lanes_used++;
    if (lane == lanes) return false;
    tables.cards[(block * cards_in_a_block) + (lane * cards_in_a_lane) + sizes[lane]++] = card;
  }
  for (int lane = 0; lane < lanes; ++lane) {
    tables.left[block].lane[lane] = SymbolSet::first(sizes[lane]).low();
  }
  return true;
}

void index_cards(EndgameTables& tables) {
  const int blocks = tables.blocks;
  std::fill_n(tables.carriers.begin(), tables.frame->cell.symbols * blocks, Block{});
  tables.partners.clear();
  for (int block = 0; block < blocks; ++block) {
    for (int lane = 0; lane < lanes; ++lane) {
      const int first = (block * cards_in_a_block) + (lane * cards_in_a_lane);
      for (int bit = std::popcount(tables.left[block].lane[lane]); bit-- > 0;) {
        tables.partners_at[first + bit] = -1;
        for (const int symbol : tables.cards[first + bit])
          tables.carriers[(symbol * blocks) + block].lane[lane] |= std::uint64_t{1} << bit;
      }
    }
  }
}

// The checker needs a card to sort by, so a cube whose cards all have the symbol is not ready.
bool fill_block(EndgameTables& tables, const Position& position, int symbol,
                const std::vector<SymbolSet>& cards) {
  return std::ranges::any_of(position.cards(), [&](SymbolSet sorter) {
    return !sorter.has(symbol) && fill_block(tables, tables.blocks, cards, sorter);
  });
}

}  // namespace

Endgame::Endgame() : tables_(std::make_unique_for_overwrite<EndgameTables>()) {}
Endgame::~Endgame() = default;

const Cube& Endgame::deck() const {
  return tables_->deck;
}

Endgame::Outcome Endgame::play(const Position& position, std::int64_t most_ticks,
                               const Meter& meter) {
  static const Twins no_twins;
  EndgameTables& tables = *tables_;
  const Frame& frame = position.frame();
  tables.frame = &frame;
  tables.blocks = 0;
  std::vector<SymbolSet> cards;
  for (int symbol = 0; symbol < frame.cell.order; ++symbol) {
    if (position.lacking(symbol) == 0) continue;
    if (tables.blocks == most_blocks) return Outcome::too_large;
    // Two symbols of the anchor that are on no other card have the same cards, but for themselves.
    const int before = symbol - 1;
    if (tables.blocks > 0 && position.multiplicity(before) == 1 &&
        position.multiplicity(symbol) == 1 && frame.kinds[before] == frame.kinds[symbol]) {
      for (SymbolSet& card : cards)
        card = (card - SymbolSet::only(before)) | SymbolSet::only(symbol);
    } else if (!list_next_cards(position, symbol, no_twins, cards_in_a_block, cards, meter)) {
      return Outcome::too_large;
    }
    meter(std::ssize(cards) / cards_tabled_per_tick);
    if (!fill_block(tables, position, symbol, cards)) return Outcome::too_large;
    tables.lacking[tables.blocks++] = position.lacking(symbol);
    if (std::ssize(cards) < position.lacking(symbol)) return Outcome::no_deck;
  }
  index_cards(tables);
  for (int symbol = 0; symbol < frame.cell.symbols; ++symbol)
    tables.multiplicities[symbol] = position.multiplicity(symbol);
  tables.deck = position.cards();
  const std::int64_t steps = most_ticks * clique_steps_per_tick;
  constexpr int parts = 32;
  tables.steps_left = steps / parts;
  tables.steps_to_come = steps - tables.steps_left;
  const bool found = find_clique(tables);
  meter(1 + ((steps - tables.steps_left - tables.steps_to_come) / clique_steps_per_tick));
  if (found) return Outcome::deck;
  return tables.steps_left < 0 ? Outcome::out_of_steps : Outcome::no_deck;
}

}  // namespace decksat::exhaustive
