#pragma once

#include "solver/census/parts.hpp"
#include "solver/census/question_filter.hpp"
#include "solver/census/stored/shard_files.hpp"
#include "solver/effort.hpp"
#include "support/ordered_jobs.hpp"

namespace decksat::census {

struct Listing {
  std::int64_t limit = Range::unbounded;
  // A class with another number of automorphisms is passed over.
  Range group_order;
  // Where to keep what is found, and to resume from.
  std::optional<Path> out;
};

using Visit = std::function<void(const DeckClass&)>;

// Why a list was cut short by this stop.
std::string why_stopped(const Stop& stop);

// Throws InternalError unless the two counts of a whole cell's labelled decks agree.
void confirm(Cell cell, const CellCount& count);

// Takes one shard through the cells of a question.
class ShardRun {
 public:
  // `visit` may be empty, and `files` null.
  ShardRun(const Question& question, const Effort& effort, const Listing& listing,
           const Visit& visit, Shard shard, ShardFiles* files);

  // Returns why it was cut short; empty if it was not.
  std::string run();
  const Counts& counts() const { return counts_; }

 private:
  void list_cells();
  void list_cell(const counting::OpenCell& open);
  void list_easy_classes(const counting::OpenCell& open, QuestionFilter& filter);
  void list_parts(const counting::OpenCell& open, const QuestionFilter& filter);
  void list_part(const Part& part, const QuestionFilter& filter, const OrderedJobs::Post& post,
                 const Stop& stop);
  bool owns(std::int64_t part) const;
  // Whether its class is new.
  bool meet(const Witness& witness, QuestionFilter& filter);
  void take(const DeckClass& found);
  void end_slow_cell_at_limit() const;
  void note_estimate(const Part& first);
  void note_share_done(double share);
  void tell_progress() const;

  const Question& question_;
  const Effort& effort_;
  const Listing& listing_;
  const Visit& visit_;
  Shard shard_;
  ShardFiles* files_;
  Counts counts_;
  std::int64_t classes_ = 0;
  // The one that is being listed.
  Cell cell_;
  bool is_slow_cell_ = false;
  // How much of it was done when this run had finished a part, and the time since.
  std::optional<std::pair<double, Stopwatch>> first_share_;
  std::string outlook_;
};

}  // namespace decksat::census
