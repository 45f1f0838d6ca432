#pragma once

#include <deque>
#include <optional>
#include <vector>

#include "solver/long_job.hpp"
#include "solver/schedule/schedule.hpp"

namespace decksat::schedule {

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
class CountingStage final : public Stage {
 public:
  explicit CountingStage(Schedule& schedule) : schedule_(schedule), survey_(schedule.survey) {}

  // The first turn is short, and ends at the first open cell. Later ones hand on a batch once it is
  // full or has been long in coming.
  std::optional<Found> take_turn(std::int64_t ticks) override;
  std::string tried() const override { return "counting"; }

 private:
  struct WaitingCell {
    Cell cell;
    // How often it has been put off.
    std::size_t tries = 0;
  };

  void take_first_turn();
  bool is_wanted() const;
  // The next batch, or no cells if it is not ready.
  std::vector<counting::OpenCell> count_for(std::int64_t ticks);
  bool is_past_every_stage(Cell cell) const;

  std::optional<WaitingCell> choose_cell(const Meter& meter, const Stop& stop);
  std::optional<counting::OpenCell> count_or_put_off(WaitingCell waiting, const Meter& meter,
                                                     const Stop& stop);
  void find_next_open_cell(const Meter& meter, const Stop& stop);
  void fill_batch(const Meter& meter, const Stop& stop);

  Schedule& schedule_;
  counting::Survey& survey_;
  bool has_begun_ = false;
  // Kept until it is counted, as the first turn may end in the middle.
  std::optional<WaitingCell> in_hand_;
  std::deque<WaitingCell> put_off_;
  bool is_catching_up_ = false;
  std::vector<counting::OpenCell> gathered_;
  BatchLoad load_;
  // The next open cell, which may not fit in this batch.
  std::optional<counting::OpenCell> ahead_;
  bool at_end_ = false;
  // Whether the last batch went out before it was full.
  bool is_behind_ = false;
  std::int64_t spent_ = 0;
  std::int64_t spent_at_last_batch_ = 0;
  std::optional<LongJob> job_;
};

}  // namespace decksat::schedule
