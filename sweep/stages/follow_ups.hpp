#pragma once

#include <deque>

#include "sweep/stages/shard_run.hpp"

namespace decksat::sweep {

// The jobs that follow a cell's search: replacing a large proof by its record, and estimating the
// cost of a cell that stays unknown. One that fails for want of memory leaves the cell's row as it
// is.
class FollowUps {
 public:
  explicit FollowUps(ShardRun& run) : run_(run) {}

  // Queues what the cell needs. No search of it may follow.
  void note(int cell);
  // False if nothing is waiting.
  bool start_one();

 private:
  void start_record(int cell);
  void start_estimate(int cell);

  ShardRun& run_;
  std::deque<int> to_record_;
  std::deque<int> to_estimate_;
};

}  // namespace decksat::sweep
