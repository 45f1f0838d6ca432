#pragma once

#include <optional>

#include "set/model/game.hpp"
#include "sweep/table.hpp"

namespace decksat::sweep {

// The largest layout with no set, for each searchable game in ranges of options and features.
// A cell is settled when its layout is optimal; until then it is unknown, with both bounds.
class SetTable : public Table {
 public:
  // Each cell gets at most `rounds` of solve_free. Throws TooLarge if no game is searchable.
  SetTable(Range options, Range features, std::optional<int> rounds = std::nullopt);

  json::object claim() const override;
  std::string sweep_command() const override;
  std::vector<Parameters> cells() const override;
  Finding search(const Row& cell, const Effort& effort) const override;
  void check_line(const Row& row, const Stop& stop) const override;
  void check_certificate(const Row& row, const Verification& certificate) const override;
  std::string cell_command(const Row& row) const override;

 private:
  Range options_;
  Range features_;
  std::optional<int> rounds_;
};

std::unique_ptr<Table> open_set_table(const json::object& question);

}  // namespace decksat::sweep
