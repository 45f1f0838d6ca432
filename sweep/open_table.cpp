#include "sweep/deck_table.hpp"
#include "sweep/set_table.hpp"
#include "verifier/sweep/stored.hpp"

namespace decksat::sweep {

std::unique_ptr<Table> read_table(const Path& folder) {
  const std::unique_ptr<TableRules> rules = read_rules(folder);
  if (const auto* const decks = dynamic_cast<const DeckRules*>(rules.get()))
    return std::make_unique<DeckTable>(*decks);
  return std::make_unique<SetTable>(dynamic_cast<const SetRules&>(*rules));
}

}  // namespace decksat::sweep
