#pragma once

#include <optional>

#include "sweep/table.hpp"
#include "verifier/sweep/set_rules.hpp"

namespace decksat::sweep {

class SetTable final : public Table, public SetRules {
 public:
  // Each cell gets at most `rounds` of solve_free.
  SetTable(Range options, Range features, std::optional<int> rounds = std::nullopt)
      : SetRules(options, features), rounds_(rounds) {}
  SetTable(const SetRules& rules, std::optional<int> rounds) : SetRules(rules), rounds_(rounds) {}

  json::object description() const override;
  Finding search(const Row& cell, const Effort& effort) const override;
  void prove_again(const Row& row, const Effort& effort) const override;
  std::string cell_command(const Row& row) const override;
  std::string proving_command(const Row& row) const override;

 private:
  std::optional<int> rounds_;
};

}  // namespace decksat::sweep
