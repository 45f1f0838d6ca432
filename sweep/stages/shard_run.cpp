#include "sweep/stages/shard_run.hpp"

#include "sweep/proofs.hpp"

namespace decksat::sweep {

ShardRun::ShardRun(const Table& swept, const Settings& chosen)
    : table(swept),
      settings(chosen),
      journal(table, settings.folder, settings.shard, settings.stop),
      workers(settings.worker, settings.folder, table.description(), settings.memory_limit) {}

Row ShardRun::new_row(int cell, Finding finding) const {
  Row row{std::move(finding), results().parameters(cell), settings.method, settings.seed};
  if (!row.settled() && results().row(cell)) row.estimate = results().row(cell)->estimate;
  return row;
}

Row ShardRun::renewed_row(int cell) const {
  return new_row(cell, results().row(cell).value_or(Row{}));
}

Row ShardRun::unfinished_row(int cell, std::string reason) const {
  Row row = renewed_row(cell);
  if (const auto& before = results().row(cell); before && before->method != row.method) {
    row.has_certificate = false;  // it is under the other method's name
  }
  row.reason = std::move(reason);
  return row;
}

void ShardRun::accept(int cell, Row row) {
  // Opposite answers must reach the journal, which throws InternalError.
  if (results().settled(cell) && (!row.settled() || row.verdict == results().row(cell)->verdict)) {
    return;
  }
  if (row.has_certificate) keep_certificate(settings.folder, row);
  journal.enter(cell, std::move(row));
  if (results().settled(cell)) on_settled(cell);
}

void ShardRun::work_while(const std::function<bool()>& start_one) {
  while (!settings.stop.fired()) {
    while (workers.running() < settings.jobs && start_one()) {
    }
    if (workers.running() == 0) return;
    settings.progress(journal.tally(), activity);
    workers.attend();
  }
}

}  // namespace decksat::sweep
