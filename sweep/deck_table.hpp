#pragma once

#include "instances/question.hpp"
#include "sweep/table.hpp"

namespace decksat::sweep {

// The cells with n + 1 <= c <= Delta and c <= l <= c n / 2 in a question's ranges, each asked with
// the question's other conditions.
class DeckTable final : public Table {
 public:
  // Throws Error unless the question is bounded.
  explicit DeckTable(Question question);

  json::object claim() const override;
  std::string sweep_command() const override;
  std::vector<Parameters> cells() const override;
  Finding construct(const Parameters& cell, Method method, const Stop& stop) const override;
  Finding settle_cheaply(const Parameters& cell, Method method, const Stop& stop) const override;
  Finding search(const Row& cell, const Effort& effort) const override;
  bool spreads(Method method) const override;
  void spread(const std::vector<const Row*>& starts, const std::vector<Parameters>& open,
              const Effort& effort, const Found& found) const override;
  CostEstimate estimate(const Row& cell, const Effort& effort) const override;
  void check_line(const Row& row, const Stop& stop) const override;
  void check_certificate(const Row& row, const Verification& certificate) const override;
  std::string explain(const Row& row, const Stop& stop) const override;
  std::string cell_command(const Row& row) const override;

 private:
  Question question_at(const Parameters& cell) const;

  Question question_;
};

// A deck from elsewhere, for Settings::offered. Throws Error, which names `source`, if it is none.
Row offered_deck(const Deck& deck, std::string_view source);

}  // namespace decksat::sweep
