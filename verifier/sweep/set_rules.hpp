#pragma once

#include "set/model/free_question.hpp"
#include "verifier/sweep/table_rules.hpp"

namespace decksat::sweep {

// The largest layout with no set, for each searchable game in ranges of options and features.
// A cell is settled when its layout is optimal; until then it is unknown, with both bounds.
class SetRules : public virtual TableRules {
 public:
  // Throws TooLarge if no game is searchable.
  SetRules(Range options, Range features);

  int version() const override { return 1; }
  json::object claim() const override;
  std::string sweep_command() const override;
  std::vector<Parameters> cells() const override;
  std::vector<std::string_view> detail_keys() const override;
  void upgrade(Row& row) const override;
  CheckedLine check_line(const Row& row, const Stop& stop) const override;
  void check_certificate(const Row& row, const Verification& certificate) const override;

 private:
  Range options_;
  Range features_;
};

SetRules set_rules_from_json(const json::object& question);

// The keys of a manifest that a line repeats, so that it can be checked but for its proofs.
json::object set_details(const set_game::FreeQuestion& question, Method method,
                         const set_game::FreeAnswer& answer);
// The line's layout, checked, and the bound that follows if its cases are refuted.
set_game::FreeAnswer answer_in_line(const Row& row, const Stop& stop);

}  // namespace decksat::sweep
