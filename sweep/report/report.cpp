#include "sweep/report/report.hpp"

#include <cmath>
#include <format>
#include <map>
#include <set>

#include "support/error.hpp"
#include "support/parallel.hpp"
#include "support/text.hpp"
#include "sweep/stored_rows.hpp"
#include "verifier/sweep/results.hpp"

namespace decksat::sweep {
namespace {

// The shards that have a file, as their indices under each number of shards.
using PresentShards = std::map<int, std::set<int>>;

PresentShards present_shards(const std::vector<JournalFile>& journals) {
  PresentShards present;
  for (const JournalFile& journal : journals) {
    const Shard shard = journal.shard.value_or(Shard{});
    present[shard.count].insert(shard.index);
  }
  return present;
}

bool is_owned(const PresentShards& present, int cell) {
  return std::ranges::any_of(
      present, [&](const auto& entry) { return entry.second.contains(cell % entry.first); });
}

void complete_entry(Entry& entry, const Table& table, const Path& folder, bool with_reason,
                    const Stop& stop) {
  if (with_reason && entry.reason.empty() && entry.evidence == Evidence::counting) {
    entry.reason = table.reason_by_counting(entry, stop);
    if (entry.reason.empty()) {
      require_true_line(table, entry, stop);
      entry.reason = "Counting rules it out.";
    }
  } else {
    require_true_line(table, entry, stop);
  }
  require_own_proof(table, folder, entry);
  entry.command = table.cell_command(entry);
}

}  // namespace

Report read_report(const Path& folder, const ReportOptions& options) {
  const auto table = read_table(folder);
  const std::vector<JournalFile> journals = journals_in(folder, *table);
  Results results(*table);
  results.read(journals, options.stop);
  results.require_consistent();

  Report report{.command = table->sweep_command(),
                .has_grids = string_at(table->claim(), "game") == "deck"};
  if (!report.has_grids && !options.orders.free()) throw Error("-n needs a sweep of decks");
  const PresentShards present = present_shards(journals);
  for (int cell = 0; cell < results.size(); ++cell) {
    const Parameters& parameters = results.parameters(cell);
    if (report.has_grids && !options.orders.contains(cell_from_json(parameters).order)) continue;
    if (!results.row(cell) && !is_owned(present, cell)) {
      ++report.cells_elsewhere;
      continue;
    }
    const Row untried{{{.reason = std::string(meaning(Status::missing))}}, parameters};
    report.entries.push_back({results.row(cell).value_or(untried), results.status(cell)});
    ++report.tally[results.status(cell)];
  }
  if (report.entries.empty() && report.cells_elsewhere == 0 && !options.orders.free()) {
    throw Error(std::format("this sweep has no cell of order {}", to_string(options.orders)));
  }
  parallel_for(std::ssize(report.entries), available_cores(), options.stop,
               [&](std::int64_t job, const Stop& stop) {
                 complete_entry(report.entries[job], *table, folder, options.with_reasons, stop);
               });
  options.stop.check();
  return report;
}

std::string core_hours_text(const Row& row) {
  if (!row.estimate || row.estimate->samples == 0) return {};
  // Sampling justifies two digits at best.
  const double hours = row.estimate->core_hours;
  if (hours < 10 || hours >= 1e9) return std::format("{:.2g}", hours);
  const double unit = std::pow(10, std::floor(std::log10(hours)) - 1);
  return with_commas(std::llround(std::round(hours / unit) * unit));
}

}  // namespace decksat::sweep
