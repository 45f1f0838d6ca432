#include "sweep/deck_table.hpp"
#include "sweep/set_table.hpp"
#include "verifier/sweep/stored.hpp"

namespace decksat::sweep {
namespace {

std::unique_ptr<Table> table_with(const TableRules& rules, std::optional<int> rounds) {
  if (const auto* const decks = dynamic_cast<const DeckRules*>(&rules))
    return std::make_unique<DeckTable>(*decks);
  return std::make_unique<SetTable>(dynamic_cast<const SetRules&>(rules), rounds);
}

}  // namespace

std::unique_ptr<Table> read_table(const Path& folder) {
  return table_with(*read_rules(folder), std::nullopt);
}

json::object Table::description() const {
  return {{"header", header_of(*this)}};
}

std::unique_ptr<Table> table_described(const json::object& description) {
  std::optional<int> rounds;
  if (description.contains("rounds")) rounds = static_cast<int>(integer_at(description, "rounds"));
  return table_with(*rules_in_header(object_at(description, "header")), rounds);
}

}  // namespace decksat::sweep
