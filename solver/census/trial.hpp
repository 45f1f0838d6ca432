#pragma once

#include <atomic>

#include "solver/census/question_filter.hpp"
#include "solver/counting/survey.hpp"
#include "solver/long_job.hpp"

namespace decksat::census {

// Tries the search of a cell, to learn whether easy classes should go first. It counts work and not
// time, so it says the same on every machine. The cell must outlive it.
class Trial {
 public:
  Trial(const counting::OpenCell& open, QuestionFilter filter, std::int64_t wanted_classes,
        const Stop& stop);

  // Whether a moment brings neither the wanted classes nor the end of the cell.
  bool is_slow();
  // After that: whether some seconds bring no class, in a cell that is within the limits.
  bool is_barren();

 private:
  void list(const counting::OpenCell& open, const Meter& meter, const Stop& stop);

  QuestionFilter filter_;
  std::int64_t wanted_classes_;
  std::atomic<std::int64_t> classes_ = 0;
  bool is_too_large_ = false;
  bool is_too_wide_ = false;
  LongJob job_;
};

}  // namespace decksat::census
