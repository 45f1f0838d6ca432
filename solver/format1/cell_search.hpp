#pragma once

#include <atomic>
#include <mutex>

#include "solver/format1/plan.hpp"
#include "solver/format1/splitter.hpp"
#include "solver/ladder/complete_search.hpp"
#include "support/job_queue.hpp"

namespace decksat::format1 {

inline Rules frozen(counting::Rules rules) {
  return rules == counting::Rules::basic ? Rules::basic : Rules::further;
}
inline OpenCell frozen(const counting::OpenCell& open) {
  return {open.cell, open.multiplicities, open.profiles};
}

// The complete search of the first release. It finishes the certificates that were begun in its
// format, so that none of their cases is lost.
class CellSearch final : public CompleteSearch {
 public:
  CellSearch(const SearchTask& task, const counting::OpenCell& open);

  // Plans, and finishes the cheap cases.
  SearchResult run_cheap_part(const Meter& meter, const Stop& stop, int threads) override;
  SearchResult run(const Meter& meter, const Stop& stop, int threads) override;

  double progress() const override;
  // By the samples of the plan.
  std::optional<double> ticks_left() const override;
  SearchTotals totals() const override;

 private:
  void split_case(std::size_t position, JobQueue& jobs, const Meter& meter, const Stop& stop);
  SearchResult split_cases(std::size_t first, std::size_t end, const Meter& meter, const Stop& stop,
                           int threads);
  void count(const CheckedSplit& split, double cases_finished);

  const SearchTask& task_;
  OpenCell open_;
  SplitContext context_;
  std::size_t cheap_cases_ = 0;
  std::atomic<bool> has_foreign_slices_ = false;

  mutable std::mutex mutex_;
  std::vector<PlannedCase> plan_;
  double cases_finished_ = 0;
  SearchTotals totals_;
  std::optional<Found> found_;
};

}  // namespace decksat::format1
