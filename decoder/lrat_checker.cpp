// A clause follows from its hints if assuming it false makes each hint in turn a unit, until one
// is false. Every clause accepted is thus implied by the formula, and so is the empty one.
#include "decoder/lrat_checker.hpp"

#include <boost/unordered/unordered_flat_map.hpp>
#include <format>

#include "decoder/lrat_reader.hpp"
#include "support/error.hpp"

namespace decksat {
namespace {

class LratChecker {
 public:
  explicit LratChecker(const Cnf& cnf)
      : cnf_(cnf), deleted_inputs_(cnf.clauses()), is_true_((2 * cnf.variables()) + 1) {}

  void remove(std::int64_t id) {
    if (is_input(id)) {
      deleted_inputs_[id - 1] = true;
    } else {
      derived_.erase(id);
    }
  }

  void derive(const LratStep& step) {
    Lits clause;
    clause.reserve(step.literals.size());
    for (const std::int64_t literal : step.literals) {
      if (std::abs(literal) > cnf_.variables())
        reject(step, "has a variable that the formula lacks");
      clause.emplace_back(static_cast<int>(literal));
    }
    if (!implied(clause, step)) reject(step, "does not follow from its hints");
    for (const Lit lit : trail_) truth(lit) = 0;
    trail_.clear();
    if (step.id <= cnf_.clauses() || !derived_.emplace(step.id, std::move(clause)).second) {
      reject(step, "has an id that is taken");
    }
  }

 private:
  [[noreturn]] static void reject(const LratStep& step, std::string_view fault) {
    throw Rejected(std::format("clause {} of the proof {}", step.id, fault));
  }

  bool is_input(std::int64_t id) const { return id >= 1 && id <= cnf_.clauses(); }
  std::uint8_t& truth(Lit lit) { return is_true_[cnf_.variables() + lit.dimacs()]; }

  void assume(Lit lit) {
    truth(lit) = 1;
    trail_.push_back(lit);
  }

  std::span<const Lit> hinted(std::int64_t id, const LratStep& step) const {
    if (is_input(id) && !deleted_inputs_[id - 1]) return cnf_.clause(id - 1);
    const auto found = derived_.find(id);
    if (found != derived_.end()) return found->second;
    reject(step, id < 0 ? "is a RAT step, which is not supported"
                        : std::format("cites clause {}, which is deleted or unknown", id));
  }

  bool implied(const Lits& clause, const LratStep& step) {
    for (const Lit lit : clause) {
      if (truth(lit) != 0) return true;  // a tautology
      assume(~lit);
    }
    for (const std::int64_t id : step.ids) {
      Lit unit = never;
      for (const Lit lit : hinted(id, step)) {
        if (truth(~lit) != 0 || lit == unit) continue;
        if (unit != never) return false;
        unit = lit;
      }
      if (unit == never) return true;
      assume(unit);
    }
    return false;
  }

  const Cnf& cnf_;
  std::vector<bool> deleted_inputs_;
  boost::unordered_flat_map<std::int64_t, Lits> derived_;
  std::vector<std::uint8_t> is_true_;
  Lits trail_;
};

bool holds_empty_clause(const Cnf& cnf) {
  for (std::int64_t position = 0; position < cnf.clauses(); ++position) {
    if (cnf.clause(position).empty()) return true;
  }
  return false;
}

}  // namespace

void check_lrat(const Cnf& cnf, std::FILE* proof, const Stop& stop) {
  constexpr int steps_between_polls = 1024;
  LratChecker checker(cnf);
  LratReader reader(proof);
  LratStep step;
  for (std::int64_t steps = 1; reader.next(step); ++steps) {
    if (steps % steps_between_polls == 0) stop.check();
    if (step.deletes) {
      for (const std::int64_t id : step.ids) checker.remove(id);
    } else {
      checker.derive(step);
      if (step.literals.empty()) return;
    }
  }
  if (!holds_empty_clause(cnf)) throw Rejected("the proof ends before it derives the empty clause");
}

void check_lrat_file(const Cnf& cnf, const Path& proof, const Stop& stop) {
  try {
    if (!std::filesystem::is_regular_file(proof)) throw Rejected("the proof is missing");
    check_lrat(cnf, open_for_reading(proof).get(), stop);
  } catch (const Rejected& rejection) {
    throw RejectedProof(std::format("{}: {}", proof.string(), rejection.what()));
  }
}

}  // namespace decksat
