#include "sweep/journal.hpp"

#include <algorithm>
#include <format>

#include "support/error.hpp"
#include "support/resumable/durability.hpp"
#include "support/text.hpp"

namespace decksat::sweep {
namespace {

// A folder keeps the version that it was made with.
Path claimed_journal(const TableRules& table, const Path& folder, Shard shard) {
  claim_folder(folder, sweep_folder(), header_of(table),
               [&](const json::object&) { return read_rules(folder)->sweep_command(); });
  read_rules(folder);  // refuses a header with a key that this release does not know
  return journal_path(folder, table, shard);
}

std::string line_of(const Row& row) {
  return json::serialize(to_json(row)) + "\n";
}

}  // namespace

Journal::Journal(const TableRules& table, const Path& folder, Shard shard, const Stop& stop)
    : results_(table),
      file_(claimed_journal(table, folder, shard),
            "another sweep is already running on this shard of " + quote(folder.string())) {
  mend_last_line();
  sync_path(folder);
  std::vector<JournalFile> journals = journals_in(folder, table);
  for (const JournalFile& other : journals) {
    if (other.shard && other.shard->count != shard.count && LockedFile::is_taken(other.path)) {
      throw Error(
          std::format("another sweep is running in {} as shard {}, which may have the same cells",
                      quote(folder.string()), to_string(*other.shard)));
    }
  }
  std::ranges::stable_partition(journals,
                                [&](const JournalFile& file) { return file.path != file_.path(); });
  results_.read(journals, stop);
  results_.require_consistent();
  for (int cell = 0; cell < results_.size(); ++cell) {
    if (!shard.owns(cell)) continue;
    cells_.push_back(cell);
    ++tally_[results_.status(cell)];
  }
}

void Journal::mend_last_line() {
  const std::string text = read_file(file_.path(), most_journal_bytes);
  const std::size_t whole = text.rfind('\n') + 1;  // 0 without any
  if (whole == text.size()) return;
  if (is_torn(std::string_view(text).substr(whole))) {
    file_.truncate(static_cast<std::int64_t>(whole));
  } else {
    file_.append("\n");
    file_.sync();
  }
}

void Journal::enter(std::vector<std::pair<int, Row>> rows) {
  if (rows.empty()) return;
  std::string lines;
  for (const auto& entry : rows) lines += line_of(entry.second);
  file_.append(lines);
  file_.sync();
  for (auto& [cell, row] : rows) {
    if (results_.settled(cell) && results_.row(cell)->verdict != row.verdict) {
      throw InternalError(std::format("{} got two answers", cell_label(row.parameters)));
    }
    --tally_[results_.status(cell)];
    ++tally_[status_of(row)];
    results_.put(cell, std::move(row));
  }
}

void Journal::enter(int cell, Row row) {
  enter({{cell, std::move(row)}});
}

void Journal::withdraw(int cell) {
  --tally_[results_.status(cell)];
  ++tally_[Status::missing];
  results_.forget(cell);
}

void Journal::compact() {
  std::string lines;
  for (int cell = 0; cell < results_.size(); ++cell) {
    if (results_.is_from_last_journal(cell)) lines += line_of(*results_.row(cell));
  }
  try {
    write_durably(file_.path(), lines);
  } catch (const Error&) {  // NOLINT(bugprone-empty-catch): on a full disk the old file will do
  }
}

}  // namespace decksat::sweep
