#include "sweep/stages/cheap_cells.hpp"

#include <algorithm>
#include <atomic>
#include <span>

#include "support/error.hpp"
#include "sweep/rounds.hpp"

namespace decksat::sweep {
namespace {

// A cell that needs more than this is left to the search, which has a memory limit.
constexpr double most_cheap_seconds = 0.1;
constexpr double cheap_batch_seconds = 0.25;

// The cell's new row, if it gets one.
using CheapStep = std::optional<Row> (*)(const ShardRun&, int cell);

std::optional<Row> row_if_settled(const ShardRun& run, int cell, Finding finding) {
  if (finding.verdict == Verdict::unknown) return std::nullopt;
  Row row = run.new_row(cell, std::move(finding));
  row.seed = 0;  // it played no part
  return row;
}

// Few cells have a construction, so however short the time limit, there is time for those.
std::optional<Row> try_constructions(const ShardRun& run, int cell) {
  if (run.settings.time_limit == 0) return std::nullopt;
  return row_if_settled(run, cell,
                        run.table.construct(run.results().parameters(cell), run.settings.method,
                                            run.settings.stop.after(most_cheap_seconds)));
}

std::optional<Row> try_counting(const ShardRun& run, int cell) {
  const Settings& settings = run.settings;
  const double seconds = settings.time_limit.value_or(most_cheap_seconds);
  try {
    const Stop stop = settings.stop.after(std::min(seconds, most_cheap_seconds));
    return row_if_settled(
        run, cell, run.table.settle_cheaply(run.results().parameters(cell), settings.method, stop));
  } catch (const Stopped&) {
    if (!settings.time_limit || seconds > most_cheap_seconds || settings.stop.fired()) throw;
  }
  // A search would begin with the same counting, and get no further.
  Row row = run.unfinished_row(cell, "The time limit was reached while counting.");
  row.attempt.time_limit = seconds;
  return row;
}

std::optional<Row> try_step(const ShardRun& run, CheapStep step, int cell) {
  try {
    return step(run, cell);
  } catch (const Stopped&) {
    return std::nullopt;
  } catch (const TooLarge&) {
    return std::nullopt;
  }
}

// Fills the first of `rows`, as many as one batch has time for, and returns their number.
std::size_t try_batch(const ShardRun& run, CheapStep step, std::span<const int> cells,
                      std::span<std::optional<Row>> rows) {
  const int threads = std::min(run.settings.jobs, available_cores());
  const Stop batch = run.settings.stop.after(cheap_batch_seconds);
  std::atomic<std::size_t> next = 0;
  parallel_for(threads, threads, run.settings.stop, [&](std::int64_t, const Stop&) {
    while (!batch.fired()) {
      const std::size_t job = next++;
      if (job >= cells.size()) return;
      rows[job] = try_step(run, step, cells[job]);
    }
  });
  return std::min(next.load(), cells.size());
}

void try_on_open_cells(ShardRun& run, CheapStep step, const std::string& activity) {
  std::vector<int> open = run.journal.cells();
  std::erase_if(open,
                [&](int cell) { return !first_new_round(run.results().row(cell), run.settings); });
  std::vector<std::optional<Row>> found(open.size());
  for (std::size_t job = 0; job < open.size() && !run.settings.stop.fired();) {
    const std::size_t end =
        job + try_batch(run, step, std::span(open).subspan(job), std::span(found).subspan(job));
    std::vector<std::pair<int, Row>> rows;
    for (; job < end; ++job) {
      if (found[job]) rows.emplace_back(open[job], std::move(*found[job]));
    }
    run.journal.enter(std::move(rows));
    run.settings.progress(run.journal.tally(), activity);
  }
}

}  // namespace

void settle_cheap_cells(ShardRun& run) {
  try_on_open_cells(run, try_constructions, "constructing");
  try_on_open_cells(run, try_counting, "counting");
}

}  // namespace decksat::sweep
