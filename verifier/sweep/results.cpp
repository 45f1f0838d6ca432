#include "verifier/sweep/results.hpp"

#include <format>

#include "support/error.hpp"
#include "support/text.hpp"

namespace decksat::sweep {
namespace {

// A record outranks a stored proof, as the proof was removed when the record was made.
// A line whose proof is lost may still stand in an older file when its cell has been done again.
int row_rank(const Row& row, const Path& folder) {
  if (!row.settled()) return 0;
  if (row.has_certificate && !std::filesystem::exists(proof_folder(folder, row))) return 1;
  if (row.evidence == Evidence::cited) return 2;
  return row.recorded ? 4 : 3;
}

}  // namespace

Results::Results(const TableRules& table)
    : table_(&table),
      detail_keys_(table.detail_keys()),
      cells_(table.cells()),
      rows_(cells_.size()),
      sources_(cells_.size()) {
  positions_.reserve(cells_.size());
  for (int cell = 0; cell < size(); ++cell) positions_.emplace(cell_label(cells_[cell]), cell);
}

void Results::read(const std::vector<JournalFile>& journals, const Stop& stop) {
  for (const JournalFile& journal : journals) {
    ++journal_;
    read_journal(journal.path, [&](Row row) {
      stop.check();
      require_only_keys(row.details, detail_keys_, "a line of this sweep");
      table_->upgrade(row);
      merge(std::move(row), journal.path.parent_path());
    });
  }
}

void Results::put(int cell, Row row) {
  row.parameters = cells_[cell];
  rows_[cell] = std::move(row);
  sources_[cell] = journal_;
}

std::optional<int> Results::find(const Parameters& parameters) const {
  if (cells_.empty() || parameters.size() != cells_.front().size()) return std::nullopt;
  Parameters ordered;  // a tool such as jq may have sorted the keys
  for (const auto& entry : cells_.front()) {
    if (!parameters.contains(entry.key())) return std::nullopt;
    ordered[entry.key()] = parameters.at(entry.key());
  }
  const auto found = positions_.find(cell_label(ordered));
  return found == positions_.end() ? std::nullopt : std::optional(found->second);
}

void Results::merge(Row row, const Path& folder) {
  const auto cell = find(row.parameters);
  if (!cell) {
    faults_.push_back(std::format("there is a line for {}, which is no cell of this table",
                                  quote(cell_label(row.parameters))));
    return;
  }
  row.parameters = cells_[*cell];
  if (const std::optional<Row>& known = rows_[*cell]) {
    if (known->settled() && row.settled() && known->verdict != row.verdict) {
      faults_.push_back(
          std::format("{} is contradictory: one line says exists, and another "
                      "impossible",
                      cell_label(cells_[*cell])));
      return;
    }
    if (row_rank(row, folder) < row_rank(*known, folder)) return;
    const bool searched_less = row.attempt.time_limit < known->attempt.time_limit;
    if (!row.settled() && searched_less && !is_from_last_journal(*cell)) return;
  }
  put(*cell, std::move(row));
}

void Results::require_consistent() const {
  if (!faults_.empty()) throw Error(faults_.front());
}

}  // namespace decksat::sweep
