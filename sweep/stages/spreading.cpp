#include "sweep/stages/spreading.hpp"

#include <algorithm>
#include <cmath>

#include "sweep/workers/requests.hpp"

namespace decksat::sweep {
namespace {

constexpr double glance_seconds = 0.1;
constexpr double shortest_spreading = 0.5;

// An eighth at first. What neighbours can give comes early, so the share then shrinks.
double spreading_allowance(double searching_seconds) {
  return std::min(searching_seconds / 8, 2 * std::sqrt(searching_seconds));
}

std::vector<Parameters> open_cells_of(const ShardRun& run) {
  std::vector<Parameters> open;
  for (const int cell : run.journal.cells()) {
    if (!run.results().settled(cell)) open.push_back(run.results().parameters(cell));
  }
  return open;
}

}  // namespace

Spreading::Spreading(ShardRun& run) : run_(run) {
  for (const Row& example : run.settings.offered) examples_.push_back(&example);
}

void Spreading::note(int cell) {
  if (run_.results().status(cell) == Status::exists)
    examples_.push_back(&*run_.results().row(cell));
}

bool Spreading::start_one(double searching_seconds) {
  if (is_running_ || examples_.empty() || run_.journal.tally().open() == 0 ||
      !run_.table.spreads(run_.settings.method)) {
    return false;
  }
  const double owed = spreading_allowance(searching_seconds) - seconds_spent_;
  const bool is_long = owed >= std::max(shortest_spreading, seconds_spent_ / 4);
  if (!is_long && first_new_ == examples_.size()) return false;
  const std::vector<const Row*> starts(examples_.begin() + (is_long ? 0 : first_new_),
                                       examples_.end());
  first_new_ = examples_.size();
  const std::uint64_t seed = run_.settings.seed + (starts_++ << 32U);

  const auto receive = [this](const json::object& answer) {
    const Row row = row_in(answer);
    const int cell = run_.results().find(row.parameters).value();
    run_.accept(cell, run_.new_row(cell, row));
  };
  const auto end = [this](const Ending& ending) {
    seconds_spent_ += ending.seconds;
    is_running_ = false;
  };
  run_.workers.start(
      {spread_request(starts, open_cells_of(run_), seed, is_long ? owed : glance_seconds), receive,
       end, [this] { return run_.journal.tally().open() == 0; }});
  is_running_ = true;
  return true;
}

}  // namespace decksat::sweep
