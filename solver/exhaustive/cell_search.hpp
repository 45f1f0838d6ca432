#pragma once

#include <atomic>

#include "solver/exhaustive/judge.hpp"
#include "solver/exhaustive/plan.hpp"
#include "solver/ladder/complete_search.hpp"
#include "support/job_queue.hpp"

namespace decksat::exhaustive {

// The complete search of one cell. It covers the cell by cases, and then makes a tree for each duty
// that the checker hands back, until none is left. docs/search.md describes it.
class CellSearch final : public CompleteSearch {
 public:
  CellSearch(const SearchTask& task, const counting::OpenCell& open) : task_(task), open_(open) {}

  SearchResult run_cheap_part(const Meter& meter, const Stop& stop, int threads) override;
  SearchResult run(const Meter& meter, const Stop& stop, int threads) override;

  double progress() const override;
  std::optional<double> ticks_left() const override;
  SearchTotals totals() const override { return {cubes_}; }

 private:
  // What the jobs of one step share.
  struct Step {
    const Meter& meter;
    Stop stop;
    int threads;
    Judge judge;
    JobQueue jobs;
  };
  // A duty, with its part of a case.
  struct Piece {
    std::shared_ptr<const format2::Duty> duty;
    std::size_t of_case = 0;
    double share = 1;
    int depth = 0;
  };

  SearchResult take_step(const Meter& meter, const Stop& stop, int threads,
                         const std::function<void(Step&)>& work);
  void plan(Step& step);
  void refute_cases(Step& step, std::size_t end);
  void refute(Step& step, const Piece& piece, const Stop& stop);
  std::optional<format2::Duties> make_and_check(Step& step, const Piece& piece, const Stop& stop);
  void give_up(Step& step, std::string limit);

  const SearchTask& task_;
  const counting::OpenCell& open_;
  // Cheapest first.
  std::vector<PlannedCase> cases_;
  format2::Duties roots_;
  std::size_t cases_begun_ = 0;
  std::atomic<bool> has_foreign_parts_ = false;
  std::atomic<std::int64_t> cubes_ = 0;

  mutable std::mutex mutex_;
  std::string limit_;
  double progress_ = 0;
  std::optional<double> ticks_left_;
};

}  // namespace decksat::exhaustive
