#pragma once

#include "sweep/table.hpp"
#include "verifier/sweep/deck_rules.hpp"

namespace decksat::sweep {

class DeckTable final : public Table, public DeckRules {
 public:
  explicit DeckTable(Question asked) : DeckRules(std::move(asked)) {}
  explicit DeckTable(const DeckRules& rules) : DeckRules(rules) {}

  Finding construct(const Parameters& cell, Method method, const Stop& stop) const override;
  Finding settle_cheaply(const Parameters& cell, Method method, const Stop& stop) const override;
  Finding search(const Row& cell, const Effort& effort) const override;
  bool has_neighbours(Method method) const override;
  void search_neighbours(const std::vector<const Row*>& starts, const std::vector<Parameters>& open,
                         const Effort& effort, const Found& found) const override;
  CostEstimate estimate(const Row& cell, const Effort& effort) const override;
  void prove_again(const Row& row, const Effort& effort) const override;
  std::string reason_by_counting(const Row& row, const Stop& stop) const override;
  json::object cell_question(const Parameters& cell) const override;
  std::string cell_command(const Row& row) const override;
};

// A deck from elsewhere, for Settings::offered. Throws Error, which names `source`, if it is none.
Row offered_deck(const Deck& deck, std::string_view source);

}  // namespace decksat::sweep
