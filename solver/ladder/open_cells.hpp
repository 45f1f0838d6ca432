#pragma once

#include <deque>
#include <list>

#include "solver/finding/finder.hpp"
#include "solver/ladder/whole_formula.hpp"
#include "solver/long_job.hpp"

namespace decksat {

// A cell that counting has left open.
struct SearchedCell {
  // How far its complete search has come.
  enum class State { fresh, cheap_part_done, too_large, left_to_other_shards, refuted };

  SearchedCell(const SearchTask& task, counting::OpenCell left_open, std::uint64_t seed)
      : open(std::move(left_open)),
        search(std::make_unique<exhaustive::CellSearch>(task, open)),
        whole(task, open.cell, seed) {}

  counting::OpenCell open;
  std::unique_ptr<exhaustive::CellSearch> search;
  WholeFormula whole;
  State state = State::fresh;
  // With `too_large`.
  std::string limit;
};

// What has become of the cells so far.
struct CellAccount {
  std::int64_t cells = 0;
  std::int64_t refuted = 0;
  std::int64_t cubes = 0;
  std::optional<Cell> first;
  // The first cell that no search applies to, and the limit of the complete search that it is past.
  std::optional<std::pair<Cell, std::string>> out_of_reach;
};

// The cells that counting has left open, and the three stages that work on them. A turn returns a
// checked deck if it finds one, and throws Stopped when the stop fires.
class OpenCells {
 public:
  OpenCells(SearchTask task, std::uint64_t seed, int threads, Stop stop)
      : task_(task), seed_(seed), threads_(threads), stop_(std::move(stop)) {}

  // Requires cells of one order. The finder's next turn is on them.
  void add_batch(std::vector<counting::OpenCell> cells, bool is_last);
  // Lets go of the batches on which no stage can do more.
  void close_finished_batches();
  bool empty() const { return batches_.empty(); }
  // Whether there is room for another batch.
  bool has_room() const;

  // On one batch after another.
  std::optional<Found> finder_turn(std::int64_t ticks);
  // On the oldest batch: the cheap parts of all its cells, and then the rest.
  std::optional<Found> complete_search_turn(std::int64_t ticks);
  // On one cell after another, of those that have given cards or are too large to split.
  std::optional<Found> whole_formula_turn(std::int64_t ticks);

  // The cell that the complete search is at; null if it has none left.
  const SearchedCell* current() const { return current_; }
  CellAccount account() const;
  // A phrase on the finder's work on the oldest batch; empty if it has had no turn there.
  std::string finder_tried() const;
  std::int64_t search_ticks() const { return search_ticks_; }
  std::int64_t finder_ticks() const { return finder_ticks_; }
  std::int64_t formula_tries() const { return formula_tries_; }

 private:
  struct Batch {
    std::deque<SearchedCell> cells;
    DeckFinder finder;
    std::int64_t finder_turns = 0;
  };

  bool wants_whole_formula(const SearchedCell& cell) const;
  bool is_finished(const Batch& batch) const;
  void start_next_search();
  void mark_refuted(SearchedCell& cell);

  SearchTask task_;
  std::uint64_t seed_;
  int threads_;
  Stop stop_;
  std::list<Batch> batches_;
  // Of the closed batches, and of the whole formulas.
  CellAccount closed_;
  std::int64_t search_ticks_ = 0;
  std::int64_t finder_ticks_ = 0;
  std::int64_t finder_turns_ = 0;
  std::int64_t formula_tries_ = 0;
  // A try cannot be paused, so the stage may run into debt.
  std::int64_t formula_credit_ = 0;

  SearchedCell* current_ = nullptr;
  SearchResult result_;
  // Last, so that it ends before what it works on.
  std::optional<LongJob> job_;
};

}  // namespace decksat
