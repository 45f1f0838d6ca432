#pragma once

#include "solver/cnf/cases.hpp"
#include "solver/cnf/guessed_groups.hpp"
#include "support/resumable/shard.hpp"

namespace decksat::cnf {

// One run of a formula under a budget. Any thread may do it, beside the others of its list.
using Try = std::function<std::optional<Found>(const Stop&)>;

// The formulas that can settle one cell. Each list of tries gives every one a larger budget.
class CellFormulas {
 public:
  // The task and the cell must outlive it. It takes only the formulas that are the shard's.
  CellFormulas(const Task& task, const counting::OpenCell& open, Shard shard);

  // They refer to this object.
  std::vector<Try> next_tries();
  std::int64_t ticks_of_a_try() const { return ticks_; }

  // If the tries so far refute the cell, hands its proof to the checker and says so.
  bool conclude(const Stop& stop);
  // Whether no further try could settle it.
  bool is_out_of_reach() const;
  // Whether only the formulas of other shards could still refute it.
  bool is_left_to_other_shards() const;
  // Of this shard's cases.
  double share_refuted() const;

 private:
  struct AnchorCases {
    // One for each profile, which CaDiCaL refutes several times as fast as one for them all.
    std::vector<Attempt> labelled;
    // Where the next try starts, so that one hard case does not hide a deck in another.
    std::size_t next = 0;
  };

  Cell cell() const { return open_.cell; }
  bool owns(const Attempt& attempt) const;
  bool has_work(const AnchorCases& anchor) const;
  void choose_cases(const Stop& stop);
  bool cases_may_refute() const;
  std::optional<Found> run_whole(bool has_no_cases, const Stop& stop);
  std::optional<Found> run_anchor(AnchorCases& anchor, const Stop& stop) const;
  void discard_proofs_but(const std::vector<const Attempt*>& used) const;

  const Task& task_;
  const counting::OpenCell& open_;
  Shard shard_;
  std::int64_t ticks_ = 0;
  int numbers_ = 0;
  GuessedGroups guesses_;
  // Formulas of the whole cell.
  std::optional<Attempt> orbits_;
  std::optional<Attempt> incidence_;
  enum class Cases { unchosen, chosen, too_many } cases_ = Cases::unchosen;
  std::vector<AnchorCases> anchors_;
  json::object counts_;
};

}  // namespace decksat::cnf
