#include "solver/cnf/cell_formulas.hpp"

#include "solver/sat/conquest.hpp"

namespace decksat::cnf {
namespace {

// A formula starts afresh in each round, so budgets grow fast enough to make that a small loss.
constexpr std::int64_t first_turn_ticks = 30'000;
constexpr std::int64_t growth_of_a_turn = 3;
constexpr std::int64_t longest_turn_ticks = 1'000'000'000'000;

// Guessed groups refute nothing, so they get one turn for this many of the cases'.
constexpr std::int64_t anchors_for_a_guess = 3;

bool is_refuted(const Attempt& attempt) {
  return attempt.state() == Attempt::State::refuted;
}

bool may_refute(const Attempt& attempt) {
  return attempt.is_open() || is_refuted(attempt);
}

}  // namespace

CellFormulas::CellFormulas(const Task& task, counting::OpenCell open)
    : task_(task), open_(std::move(open)), guesses_(task.question, open_.cell, task.seed) {
  const FormulaPart whole{cell(), Deck{}};
  if (!task.question.group.empty()) orbits_.emplace(Encoding::orbits, whole, ++numbers_, true);
  if (estimate_literals(task.question, cell(), false) <= most_search_literals)
    incidence_.emplace(Encoding::incidence, whole, ++numbers_, true);
}

void CellFormulas::choose_cases(const Stop& stop) {
  std::optional<CellCases> cases;
  try {
    cases = cases_of(task_.question, open_, CaseStyle::labelled, limited_to(ticks_), stop);
  } catch (const Stopped&) {
    stop.check();
    return;
  }
  cases_ = cases ? Cases::chosen : Cases::too_many;
  if (!cases) return;
  counts_ = std::move(cases->counts);
  // A case knows nothing of the group, but a cell with no deck has none with a group.
  const bool is_exact = task_.question.group.empty();
  for (std::vector<AnchorCase>& labelled : cases->anchors) {
    AnchorCases& anchor = anchors_.emplace_back();
    for (AnchorCase& within : labelled) {
      anchor.labelled.emplace_back(Encoding::anchored,
                                   FormulaPart{cell(), std::nullopt, std::move(within)}, ++numbers_,
                                   is_exact);
    }
  }
}

bool CellFormulas::cases_may_refute() const {
  return cases_ != Cases::too_many && std::ranges::all_of(anchors_, [](const AnchorCases& anchor) {
           return std::ranges::all_of(anchor.labelled, may_refute);
         });
}

// The matrix alone is the weakest formula. It serves for given cards, which it fixes, and where no
// other can be built.
std::optional<Found> CellFormulas::run_whole(bool has_no_cases, const Stop& stop) {
  std::int64_t ticks = ticks_;
  if (orbits_) {
    if (auto found = orbits_->run(task_, ticks, stop)) return found;
    if (orbits_->was_built()) return std::nullopt;
  }
  if (!incidence_ || (!orbits_ && task_.question.given.empty() && !has_no_cases))
    return std::nullopt;
  return incidence_->run(task_, ticks = ticks_, stop);
}

std::optional<Found> CellFormulas::run_anchor(AnchorCases& anchor, const Stop& stop) const {
  std::int64_t ticks = ticks_;
  for (std::size_t tried = 0; tried < anchor.labelled.size() && ticks > 0; ++tried) {
    Attempt& attempt = anchor.labelled[anchor.next++ % anchor.labelled.size()];
    if (auto found = attempt.run(task_, ticks, stop)) return found;
  }
  return std::nullopt;
}

std::vector<Turn> CellFormulas::next_round() {
  ticks_ = ticks_ == 0 ? first_turn_ticks : std::min(ticks_ * growth_of_a_turn, longest_turn_ticks);
  std::vector<Turn> on_cases;
  if (cases_may_refute()) {
    if (cases_ == Cases::unchosen) {
      // In a round of its own, as it changes what the other turns read.
      return {[this](const Stop& stop) {
        std::optional<Found> found = run_whole(false, stop);
        if (!found) found = guesses_.run(task_, ticks_, stop);
        if (!found && !(orbits_ && is_refuted(*orbits_))) choose_cases(stop);
        if (cases_ != Cases::unchosen) ticks_ /= growth_of_a_turn;
        return found;
      }};
    }
    for (AnchorCases& anchor : anchors_) {
      if (!std::ranges::all_of(anchor.labelled, is_refuted))
        on_cases.emplace_back(
            [this, &anchor](const Stop& stop) { return run_anchor(anchor, stop); });
    }
  }
  const std::int64_t shares = std::max<std::int64_t>(1, std::ssize(on_cases) / anchors_for_a_guess);
  std::vector<Turn> turns{
      [this, has_no_cases = on_cases.empty()](const Stop& stop) {
        return run_whole(has_no_cases, stop);
      },
      [this, shares](const Stop& stop) { return guesses_.run(task_, shares * ticks_, stop); }};
  turns.insert(turns.end(), on_cases.begin(), on_cases.end());
  return turns;
}

void CellFormulas::discard_proofs_but(const std::vector<const Attempt*>& used) const {
  std::vector<bool> is_used(numbers_ + 1);
  for (const Attempt* const attempt : used) is_used[attempt->number()] = true;
  for (int number = 1; number <= numbers_; ++number) {
    const std::optional<Path> path = task_.proofs.formula_path(cell(), number);
    std::error_code ignored;
    if (path && !is_used[number]) std::filesystem::remove(*path, ignored);
  }
}

bool CellFormulas::conclude(const Stop& stop) {
  std::vector<const Attempt*> used;
  for (const std::optional<Attempt>* const whole : {&orbits_, &incidence_}) {
    if (used.empty() && *whole && is_refuted(**whole)) used.push_back(&**whole);
  }
  const bool by_cases = used.empty();
  if (by_cases && cases_ != Cases::chosen) return false;
  std::vector<AnchorCase> chosen;
  for (std::size_t at = 0; by_cases && at < anchors_.size(); ++at) {
    for (const Attempt& attempt : anchors_[at].labelled) {
      if (!is_refuted(attempt)) return false;
      used.push_back(&attempt);
      chosen.push_back(*attempt.recipe().parts.front().within);
    }
  }
  for (const Attempt* const attempt : used)
    task_.proofs.add_formula(attempt->recipe(), attempt->number());
  if (by_cases)
    task_.proofs.add_cell(cell(), exhaustive::cell_proof(cell(), chosen, counts_), stop);
  task_.proofs.log.proofs += std::ssize(used);
  discard_proofs_but(used);
  return true;
}

bool CellFormulas::is_out_of_reach() const {
  return !guesses_.applies() && !cases_may_refute() && !(orbits_ && orbits_->is_open()) &&
         !(incidence_ && incidence_->is_open());
}

}  // namespace decksat::cnf
