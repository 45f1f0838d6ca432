#include "solver/cnf/guessed_groups.hpp"

#include <cmath>
#include <format>

#include "decoder/deck_checker.hpp"
#include "decoder/deck_decoder.hpp"
#include "encoder/orbits/every_orbit.hpp"
#include "instances/small_sets.hpp"
#include "solver/finding/fit.hpp"
#include "support/error.hpp"

namespace decksat::cnf {
namespace {

// No action may take more of a turn, so that many are tried.
constexpr std::int64_t actions_in_a_turn = 12;
constexpr std::int64_t ticks_for_a_draw = 20;
constexpr std::int64_t most_guessed_literals = 4'000'000;

// An automorphism of prime order p > n fixes no card and no symbol.
bool order_may_act(Cell cell, int group_order) {
  for (int factor = 2; factor <= group_order; ++factor) {
    if (factor > cell.order && (cell.cards % factor != 0 || cell.symbols % factor != 0)) continue;
    while (group_order % factor == 0) group_order /= factor;
  }
  return group_order == 1;
}

// A larger group is settled sooner, but one that outnumbers the cards seldom acts. Most known
// designs have a group that moves all cards alike, or all but one.
double weight_of_order(Cell cell, int group_order) {
  const double excess = std::max(1.0, 1.0 * group_order / cell.cards);
  return (cell.cards % group_order <= 1 ? 4 : 1) * std::sqrt(group_order) / std::pow(excess, 3);
}

}  // namespace

GuessedGroups::GuessedGroups(const Question& question, Cell cell, std::uint64_t seed)
    : cell_(cell), random_(seed, (cell.cards * 1000) + cell.symbols) {
  if (!question.group.empty() || cell.cards > CardSet::capacity) return;
  double sum = 0;
  for (int order = 2; order <= std::min(3 * cell.cards, orbits::greatest_group_order); ++order) {
    if (order % question.automorphism == 0 && order_may_act(cell, order))
      orders_.emplace_back(order, sum += weight_of_order(cell, order));
  }
}

int GuessedGroups::draw_order() {
  const double place = random_.fraction() * orders_.back().second;
  return std::ranges::lower_bound(orders_, place, {}, &std::pair<int, double>::second)->first;
}

bool GuessedGroups::try_action(const Task& task, const orbits::Action& action, std::int64_t& ticks,
                               const Stop& stop) {
  // The other conditions would need the matrix, so they are tested on the deck.
  const Question under{.multiplicity = task.question.multiplicity,
                       .profile = task.question.profile,
                       .group = action.generators};
  const Recipe recipe{.encoding = Encoding::orbits, .break_symmetry = false, .parts = {{cell_}}};
  DeckFormula formula;
  try {
    formula = build_formula(under, recipe, {stop, most_guessed_literals, ticks * steps_in_a_tick});
  } catch (const TooManyOrbits&) {
    ticks = 0;
    return true;
  } catch (const TooLarge&) {
    ticks -= most_guessed_literals / 10;
    return false;
  }
  if (formula.cnf.clauses() == 0 || formula.cnf.clause(formula.cnf.clauses() - 1).empty()) {
    ticks -= ticks_for_a_draw + (formula.steps / steps_in_a_tick);
    return false;
  }
  // Runs are too short for lucky phases or inprocessing to pay.
  SatSolver solver(formula.cnf, {.seed = random_.next(),
                                 .options = {{"lucky", 0}, {"inprocessing", 0}},
                                 .log = &task.proofs.log});
  const SatResult result = solver.solve(1 + (ticks / ticks_for_a_conflict(formula)), stop);
  ticks -= ticks_to_load(formula) + (solver.conflicts() * ticks_for_a_conflict(formula));
  stop.check();
  if (result.status != SatStatus::satisfiable) return result.status == SatStatus::undecided;
  const Deck deck = decode_witness(under, formula.cells.front(), result.model).deck;
  if (const auto fault = broken_axiom(deck, stop))
    throw InternalError("a model is wrong: " + *fault);
  if (auto witness = fit_to_question(renumbered(deck), task.question, stop)) {
    found_ = {std::move(*witness),
              std::format("CaDiCaL found this deck, as a model of the formula {} for the group {}.",
                          versioned_name(Encoding::orbits), action.name),
              FoundBy::cadical};
  }
  return true;
}

std::optional<Found> GuessedGroups::run(const Task& task, std::int64_t ticks, const Stop& stop) {
  const std::int64_t budget = std::min(ticks / actions_in_a_turn, FormulaLimits::most_steps);
  while (applies() && ticks > 0 && !found_) {
    stop.check();
    ticks -= ticks_for_a_draw;
    const std::vector<orbits::Group>& groups = orbits::groups_of_order(draw_order());
    const orbits::Group& group = random_.below(4) == 0 ? groups.front() : random_.pick(groups);
    const int most_fixed = std::min(cell_.order + 1, cell_.cards - 2);
    const auto stabilisers = draw_stabilisers(group, cell_.cards, most_fixed, random_);
    if (!stabilisers) continue;
    std::int64_t& last_budget = tried_[{&group, *stabilisers}];
    if (last_budget >= budget) continue;
    std::int64_t left = budget;
    const bool is_open = try_action(task, make_action(group, *stabilisers), left, stop);
    last_budget = is_open ? budget : Range::unbounded;
    ticks -= budget - left;
  }
  return std::exchange(found_, std::nullopt);
}

}  // namespace decksat::cnf
