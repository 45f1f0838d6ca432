#pragma once

#include <optional>
#include <vector>

#include "decoder/format1/counting/survey.hpp"
#include "solver/ladder/long_job.hpp"

namespace decksat {

// What some cells hold. A batch is bounded in both: for the memory of its lists of profiles, and as
// the finder divides its work among the cells.
struct BatchLoad {
  std::int64_t cells = 0;
  std::int64_t profiles = 0;

  void add(const OpenCell& open);
  bool fills(int batches) const;
};

// Counting, in turns. It hands on the cells that it leaves open in batches of one order, as a
// question may have millions.
class CountingStage {
 public:
  // Throws TooLarge if the question is past the limit on the order.
  CountingStage(const Question& question, Rules rules, Stop stop);

  // Counts up to the first open cell, unless that takes long. Only before the first turn.
  void glance();
  // Returns a batch once it is full or has been long in coming, and otherwise no cells.
  std::vector<OpenCell> take_turn(std::int64_t ticks);

  // Whether every open cell has been handed on.
  bool done() const { return at_end_ && gathered_.empty(); }
  // Whether the last batch went out before it was full.
  bool is_behind() const { return is_behind_; }
  std::int64_t spent() const { return spent_; }
  const Survey& survey() const { return survey_; }

 private:
  void look_ahead(const Meter& meter, const Stop& stop);
  void fill_batch(const Meter& meter, const Stop& stop);

  Survey survey_;
  Stop stop_;
  std::vector<OpenCell> gathered_;
  BatchLoad load_;
  // The next open cell, which may not fit in this batch.
  std::optional<OpenCell> ahead_;
  bool at_end_ = false;
  bool is_behind_ = false;
  std::int64_t spent_ = 0;
  std::int64_t spent_at_last_batch_ = 0;
  std::optional<LongJob> job_;
};

}  // namespace decksat
