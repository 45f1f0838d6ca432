#pragma once

#include <climits>

#include "solver/search/card_table.hpp"

// How a search chooses the cards to try next: a symbol that has few, and then few of those.
namespace decksat::search {

// The wanted symbol that has the fewest possible cards for its demand, as the last of its twins; -1
// if some symbol has too few. Requires a wanted symbol. It leaves the table's counts in `counts`.
template <typename Word>
int scarcest_symbol(CardTable<Word>& table, SymbolsIn<Word> wanted,
                    ColumnCounts<SymbolsIn<Word>>& counts) {
  if (table.rows.empty()) return -1;
  table.rows.count_columns(0, table.lacking, wanted, counts);
  if (!(wanted - counts.present).empty()) return -1;
  if (!table.is_single_use) table.note_single_use();
  if (table.is_single_use && !(wanted & counts.too_few).empty()) return -1;
  int best = counts.scarcest;
  // Unused twins all draw on the same rows. In a deck with many symbols they are the bottleneck.
  int least_demand = table.lacking[best];
  for (const int last : (wanted & table.unused) - table.twins.singles()) {
    const SymbolsIn<Word> twins = table.twins.class_of(last);
    const int demand = table.lacking[last] * twins.size();
    int supply = 0;
    for (const int twin : twins& counts.present) supply += counts.of[twin];
    if (table.is_single_use && supply < demand) return -1;
    if (counts.of[last] * ((2 * least_demand) + 1) >= counts.of[best] * ((2 * demand) + 1))
      continue;
    best = last;
    least_demand = demand;
  }
  return best;
}

// Places in a table from which on the rows have some property. Each is at least the one before.
template <typename Word>
struct Choice {
  // They have the symbol.
  std::size_t star = 0;
  // They also have no spared symbol. These are fewer than the cards that the symbol lacks, so one
  // of those cards is among the rows.
  std::size_t unspared = 0;
  SymbolsIn<Word> spared;
  // Where several of the rows must be used, it is enough to try these.
  std::size_t enough = 0;
};

// Reorders the table for a symbol, which is the last of its twins and lacks a card. The symbol's
// cards meet any other card in different symbols, so it spares the most used of one such card.
// `counts` must be the table's, and is overwritten.
template <typename Word>
Choice<Word> choose_rows(CardTable<Word>& table, std::span<const SymbolsIn<Word>> cards, int symbol,
                         ColumnCounts<SymbolsIn<Word>>& counts, BitRows<SymbolsIn<Word>>& scratch) {
  using Symbols = SymbolsIn<Word>;
  const int lacking = table.lacking[symbol];
  const Symbols twins = table.twins.class_of(symbol);
  const int sharing = (twins & counts.present).size() == 1 ? twins.size() : 1;
  Choice<Word> choice;
  choice.star = choice.unspared = table.rows.move_to_end(0, Symbols::only(symbol), scratch);

  if (lacking > 1) {
    table.rows.count_columns(choice.star, {}, {}, counts);
    const Symbols offered = table.twins.classes_of(counts.present);
    // The rarest symbol on a card that offers none to spare, or else the card that offers least.
    Symbols narrowest;
    Symbols forced;
    int fewest = INT_MAX;
    for (const Symbols card : cards) {
      const int width = card.has(symbol) ? INT_MAX : (card & offered).size();
      forced |= width == lacking ? card : Symbols();
      narrowest = width < fewest ? card : narrowest;
      fewest = std::min(fewest, width);
    }
    const auto rarest = [&](Symbols symbols) {
      int least = INT_MAX;
      for (const int last : symbols& table.twins.lasts())
        least = std::min(least, (counts.of[last] * Symbols::capacity) + last);
      return least % Symbols::capacity;
    };
    if (fewest == lacking) {
      const int lane = rarest(forced & offered);
      narrowest = *std::ranges::find_if(cards, [&](Symbols card) {
        return card.has(lane) && !card.has(symbol) && (card & offered).size() == lacking;
      });
    }
    choice.spared = narrowest & offered;
    while (choice.spared.size() >= lacking)
      choice.spared -= table.twins.class_of(rarest(choice.spared));
    if (fewest < lacking) {
      choice.unspared = table.rows.size();
    } else if (fewest < INT_MAX) {
      choice.unspared = table.rows.move_to_end(choice.star, narrowest - choice.spared, scratch);
    }
  }
  choice.enough = choice.unspared;
  if (table.is_single_use)
    choice.enough = std::max(choice.unspared + sharing, choice.star + (sharing * lacking)) - 1;
  choice.enough = std::min(choice.enough, table.rows.size());
  return choice;
}

}  // namespace decksat::search
