#pragma once

#include <optional>
#include <string>
#include <unordered_map>
#include <vector>

#include "verifier/sweep/stored.hpp"
#include "verifier/sweep/tally.hpp"

namespace decksat::sweep {

// The lines of all journals in a folder, merged: at most one row for each cell of the table.
class Results {
 public:
  // The table must outlive it.
  explicit Results(const TableRules& table);

  // Reads the journals in order. Of two rows that say as much, the later one counts.
  void read(const std::vector<JournalFile>& journals, const Stop& stop = {});
  // Makes `row` its cell's row, as coming from the journal that was read last.
  void put(int cell, Row row);
  void forget(int cell) { rows_[cell].reset(); }

  int size() const { return static_cast<int>(cells_.size()); }
  const Parameters& parameters(int cell) const { return cells_[cell]; }
  std::optional<int> find(const Parameters& parameters) const;
  const std::optional<Row>& row(int cell) const { return rows_[cell]; }
  Status status(int cell) const { return rows_[cell] ? status_of(*rows_[cell]) : Status::missing; }
  bool settled(int cell) const { return rows_[cell] && rows_[cell]->settled(); }
  bool is_from_last_journal(int cell) const { return rows_[cell] && sources_[cell] == journal_; }

  // Lines that contradict each other, or are about no cell of the table.
  const std::vector<std::string>& faults() const { return faults_; }
  // Throws Error if there is a fault.
  void require_consistent() const;

 private:
  void merge(Row row, const Path& folder);

  const TableRules* table_;
  std::vector<std::string_view> detail_keys_;
  std::vector<Parameters> cells_;
  std::unordered_map<std::string, int> positions_;
  std::vector<std::optional<Row>> rows_;
  std::vector<int> sources_;
  int journal_ = 0;
  std::vector<std::string> faults_;
};

}  // namespace decksat::sweep
