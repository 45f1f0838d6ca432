#pragma once

#include <deque>
#include <optional>
#include <vector>

#include "solver/counting/survey.hpp"
#include "solver/long_job.hpp"
#include "solver/proofs.hpp"

namespace decksat {

// What some cells hold. A batch is bounded in both: for the memory of its lists of profiles, and as
// the finder divides its work among the cells.
struct BatchLoad {
  std::int64_t cells = 0;
  std::int64_t profiles = 0;

  void add(const counting::OpenCell& open);
  bool fills(int batches) const;
};

// Counting, in turns. It hands on the cells that it leaves open in batches of one order, as a
// question may have millions. Once it has proved slow, it puts off each costly cell until it has
// seen the cheap ones after it.
class CountingStage {
 public:
  // Throws TooLarge if the question is past the limit on the order.
  CountingStage(const Question& question, counting::Rules rules, Proofs& proofs, Stop stop);

  // Counts up to the first open cell, unless that takes long. Only before the first turn.
  void glance();
  // Returns a batch once it is full or has been long in coming, and otherwise no cells.
  std::vector<counting::OpenCell> take_turn(std::int64_t ticks);

  // Whether every open cell has been handed on.
  bool done() const { return at_end_ && gathered_.empty(); }
  // Whether the last batch went out before it was full.
  bool is_behind() const { return is_behind_; }
  std::int64_t spent() const { return spent_; }
  const counting::Survey& survey() const { return survey_; }

 private:
  struct WaitingCell {
    Cell cell;
    // How often it has been put off.
    std::size_t tries = 0;
  };

  std::optional<WaitingCell> choose_cell(const Meter& meter, const Stop& stop);
  std::optional<counting::OpenCell> judge_or_put_off(WaitingCell waiting, const Meter& meter,
                                                     const Stop& stop);
  void look_ahead(const Meter& meter, const Stop& stop);
  void fill_batch(const Meter& meter, const Stop& stop);

  counting::Survey survey_;
  Stop stop_;
  // Kept until it is judged, as the glance may end in the middle.
  std::optional<WaitingCell> in_hand_;
  std::deque<WaitingCell> put_off_;
  bool is_catching_up_ = false;
  std::vector<counting::OpenCell> gathered_;
  BatchLoad load_;
  // The next open cell, which may not fit in this batch.
  std::optional<counting::OpenCell> ahead_;
  bool at_end_ = false;
  bool is_behind_ = false;
  std::int64_t spent_ = 0;
  std::int64_t spent_at_last_batch_ = 0;
  std::optional<LongJob> job_;
};

}  // namespace decksat
