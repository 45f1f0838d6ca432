#include "sweep/ledger.hpp"

#include <algorithm>
#include <format>

#include "support/error.hpp"
#include "support/text.hpp"
#include "sweep/folder.hpp"

namespace decksat::sweep {
namespace {

Path claimed_journal(const TableRules& table, const Path& folder, Shard shard) {
  claim_folder(folder, table);
  return journal_path(folder, table, shard);
}

std::string line_of(const Row& row) {
  return json::serialize(to_json(row)) + "\n";
}

}  // namespace

Ledger::Ledger(const TableRules& table, const Path& folder, Shard shard, const Stop& stop)
    : results_(table), journal_(claimed_journal(table, folder, shard)) {
  std::vector<JournalFile> journals = journals_in(folder, table);
  for (const JournalFile& other : journals) {
    if (other.shard && other.shard->count != shard.count && journal_is_in_use(other.path)) {
      throw Error(
          std::format("another sweep is running in {} as shard {}/{}, which may have "
                      "the same cells",
                      quote(folder.string()), other.shard->index, other.shard->count));
    }
  }
  const Path own = journal_path(folder, table, shard);
  std::ranges::stable_partition(journals,
                                [&](const JournalFile& file) { return file.path != own; });
  results_.read(journals, stop);
  results_.require_consistent();
  for (int cell = 0; cell < results_.size(); ++cell) {
    if (!shard.owns(cell)) continue;
    cells_.push_back(cell);
    ++tally_[results_.status(cell)];
  }
}

void Ledger::enter(std::vector<std::pair<int, Row>> rows) {
  if (rows.empty()) return;
  std::string lines;
  for (const auto& entry : rows) lines += line_of(entry.second);
  journal_.append(lines);
  for (auto& [cell, row] : rows) {
    if (results_.settled(cell) && results_.row(cell)->verdict != row.verdict) {
      throw InternalError(std::format("{} got two answers", cell_label(row.parameters)));
    }
    --tally_[results_.status(cell)];
    ++tally_[status_of(row)];
    results_.put(cell, std::move(row));
  }
}

void Ledger::enter(int cell, Row row) {
  enter({{cell, std::move(row)}});
}

void Ledger::withdraw(int cell) {
  --tally_[results_.status(cell)];
  ++tally_[Status::missing];
  results_.forget(cell);
}

void Ledger::close_tidily() {
  std::string lines;
  for (int cell = 0; cell < results_.size(); ++cell) {
    if (results_.is_from_last_journal(cell)) lines += line_of(*results_.row(cell));
  }
  journal_.close_as(lines);
}

}  // namespace decksat::sweep
