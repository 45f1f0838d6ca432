// A cell is settled by whichever of its formulas CaDiCaL decides first: that of the orbits under a
// prescribed group; one for each case that counting leaves; or the plain matrix. Formulas under
// guessed groups run beside them, and can only find a deck. No one can tell beforehand which is
// easy, so each starts afresh under budgets that grow geometrically, as restarts do in a SAT
// solver. docs/sat.md describes the encodings.
//
//   attempt          one formula, and how far CaDiCaL has come with it
//   cases            the cases of a cell, from the cover that the complete search uses too
//   guessed_groups   the formulas of small groups, drawn at random
//   cubes            the assumptions of the format icnf
//   every_deck       all models of one formula, for `enumerate`
#include "solver/cnf/cell_formulas.hpp"

namespace decksat::cnf {
namespace {

// A formula starts afresh in each try, so budgets grow fast enough to make that a small loss.
constexpr std::int64_t first_try_ticks = 30'000;
constexpr std::int64_t growth_of_a_try = 3;

// Guessed groups refute nothing, so they get one try for this many of the cases'.
constexpr std::int64_t anchors_for_a_guess = 3;

bool is_refuted(const Attempt& attempt) {
  return attempt.state() == Attempt::State::refuted;
}

bool may_refute(const Attempt& attempt) {
  return attempt.is_open() || is_refuted(attempt);
}

}  // namespace

CellFormulas::CellFormulas(const Task& task, const counting::OpenCell& open, Shard shard)
    : task_(task), open_(open), shard_(shard), guesses_(task.question, open.cell, task.seed) {
  const FormulaPart whole{cell(), Deck{}};
  if (!task.question.group.empty()) orbits_.emplace(Encoding::orbits, whole, ++numbers_, true);
  if (matrix_fits(task.question, cell()))
    incidence_.emplace(Encoding::incidence, whole, ++numbers_, true);
  if (orbits_ && !owns(*orbits_)) orbits_.reset();
  if (incidence_ && !owns(*incidence_)) incidence_.reset();
}

bool CellFormulas::owns(const Attempt& attempt) const {
  return shard_.count == 1 || shard_.owns(attempt.number(), to_string(cell()));
}

bool CellFormulas::has_work(const AnchorCases& anchor) const {
  return std::ranges::any_of(
      anchor.labelled, [&](const Attempt& attempt) { return owns(attempt) && attempt.is_open(); });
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
    if (!owns(attempt)) continue;
    if (auto found = attempt.run(task_, ticks, stop)) return found;
  }
  return std::nullopt;
}

std::vector<Try> CellFormulas::next_tries() {
  ticks_ = ticks_ == 0 ? first_try_ticks : std::min(ticks_ * growth_of_a_try, longest_try);
  std::vector<Try> on_cases;
  if (cases_may_refute()) {
    if (cases_ == Cases::unchosen) {
      // Alone in its list, as it changes what the other tries read.
      return {[this](const Stop& stop) {
        std::optional<Found> found = run_whole(false, stop);
        if (!found) found = guesses_.run(task_, ticks_, stop);
        if (!found && !(orbits_ && is_refuted(*orbits_))) choose_cases(stop);
        if (cases_ != Cases::unchosen) ticks_ /= growth_of_a_try;
        return found;
      }};
    }
    for (AnchorCases& anchor : anchors_) {
      if (has_work(anchor))
        on_cases.emplace_back(
            [this, &anchor](const Stop& stop) { return run_anchor(anchor, stop); });
    }
  }
  const std::int64_t shares = std::max<std::int64_t>(1, std::ssize(on_cases) / anchors_for_a_guess);
  std::vector<Try> tries{
      [this, has_no_cases = !cases_may_refute()](const Stop& stop) {
        return run_whole(has_no_cases, stop);
      },
      [this, shares](const Stop& stop) { return guesses_.run(task_, shares * ticks_, stop); }};
  tries.insert(tries.end(), on_cases.begin(), on_cases.end());
  return tries;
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
  if (by_cases) task_.proofs.add_cell(cell(), refuting::cell_proof(cell(), chosen, counts_), stop);
  task_.proofs.log.proofs += std::ssize(used);
  discard_proofs_but(used);
  return true;
}

bool CellFormulas::is_out_of_reach() const {
  return !guesses_.applies() && !cases_may_refute() && !(orbits_ && orbits_->is_open()) &&
         !(incidence_ && incidence_->is_open());
}

bool CellFormulas::is_left_to_other_shards() const {
  if (shard_.count == 1 || cases_ == Cases::unchosen || (orbits_ && orbits_->is_open()))
    return false;
  if (!cases_may_refute()) return !(incidence_ && incidence_->is_open());
  return std::ranges::none_of(anchors_, [&](const AnchorCases& each) { return has_work(each); });
}

double CellFormulas::share_refuted() const {
  double own = 0;
  double refuted = 0;
  for (const AnchorCases& anchor : anchors_) {
    for (const Attempt& attempt : anchor.labelled) {
      own += owns(attempt) ? 1 : 0;
      refuted += is_refuted(attempt) ? 1 : 0;
    }
  }
  return own == 0 ? 0 : refuted / own;
}

}  // namespace decksat::cnf
