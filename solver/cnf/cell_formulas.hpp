#pragma once

#include "solver/cnf/cases.hpp"
#include "solver/cnf/guessed_groups.hpp"

namespace decksat::cnf {

// Work that any thread may do, beside the others of its round.
using Turn = std::function<std::optional<Found>(const Stop&)>;

// The formulas that can settle one cell. Each round gives every way a larger budget.
class CellFormulas {
 public:
  CellFormulas(const Task& task, counting::OpenCell open);

  Cell cell() const { return open_.cell; }
  // The turns of the next round. They refer to this object.
  std::vector<Turn> next_round();
  std::int64_t ticks_of_a_turn() const { return ticks_; }

  // If the turns so far refute the cell, hands its proof to the checker and says so.
  bool conclude(const Stop& stop);
  // Whether no further round could settle it.
  bool is_out_of_reach() const;

 private:
  struct AnchorCases {
    // One for each profile, which CaDiCaL refutes several times as fast as one for them all.
    std::vector<Attempt> labelled;
    // Where the next turn starts, so that one hard case does not hide a deck in another.
    std::size_t next = 0;
  };

  void choose_cases(const Stop& stop);
  bool cases_may_refute() const;
  std::optional<Found> run_whole(bool has_no_cases, const Stop& stop);
  std::optional<Found> run_anchor(AnchorCases& anchor, const Stop& stop) const;
  void discard_proofs_but(const std::vector<const Attempt*>& used) const;

  const Task& task_;
  counting::OpenCell open_;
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
