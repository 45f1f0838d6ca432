#include "solver/finding/fit.hpp"

#include <algorithm>

#include "decoder/deck_checker.hpp"
#include "decoder/deck_decoder.hpp"
#include "solver/finding/mappings/element_search.hpp"
#include "solver/finding/mappings/embedding.hpp"
#include "solver/sat/sat_solver.hpp"

namespace decksat {
namespace {

// An automorphism of prime order p > n that fixes a card or a symbol fixes everything. So it fixes
// none, and p divides the numbers of both.
bool primes_may_act(Cell cell, std::int64_t automorphism) {
  for (int factor = 2; factor <= cell.cards && automorphism > 1; ++factor) {
    if (factor > cell.order && (cell.cards % factor != 0 || cell.symbols % factor != 0)) continue;
    while (automorphism % factor == 0) automorphism /= factor;
  }
  return automorphism == 1;
}

bool multiplicities_fit(const Deck& deck, const Question& question) {
  if (!question.profile && question.multiplicity.free()) return true;
  const Profile profile = profile_of(deck);
  return question.multiplicity.contains(profile.begin()->first) &&
         question.multiplicity.contains(profile.rbegin()->first) &&
         (!question.profile || *question.profile == profile);
}

}  // namespace

std::int64_t incidences_of(const Profile& profile) {
  constexpr std::int64_t huge = std::int64_t{1} << 61;
  std::int64_t sum = 0;
  for (const auto& [multiplicity, count] : profile) {
    sum = std::min(sum + (std::int64_t{multiplicity} * count), huge);
  }
  return sum;
}

bool cell_may_fit(Cell cell, const Question& question) {
  const std::int64_t order = cell.order;
  const std::int64_t cards = cell.cards;
  const bool symmetric = cards * order * order == cell.symbols * (cards + order - 1);
  if (!question.admits(cell) || !question.symmetric.allows(symmetric) ||
      !question.paired.allows(cards == delta(order)) || (symmetric && question.maximal.forbidden)) {
    return false;
  }
  if (question.profile) {
    std::int64_t symbols = 0;
    for (const auto& [multiplicity, count] : *question.profile) symbols += count;
    if (symbols != cell.symbols || incidences_of(*question.profile) != cards * order) return false;
  }
  const auto fits_on_card = [&](const Card& card) { return std::ssize(card) <= order; };
  return std::ssize(question.given) <= cards && std::ranges::all_of(question.given, fits_on_card) &&
         primes_may_act(cell, question.automorphism);
}

std::optional<Witness> fit_to_question(const Deck& deck, const Question& question,
                                       const Stop& stop) {
  if (!cell_may_fit(cell_of(deck), question) || !multiplicities_fit(deck, question)) {
    return std::nullopt;
  }
  try {
    std::optional<Deck> arranged = starting_with(deck, question.given, stop);
    if (!arranged) return std::nullopt;
    Witness witness{std::move(*arranged)};
    if (question.automorphism > 1) {
      auto automorphism = automorphism_of_order(witness.deck, question.automorphism, stop);
      if (!automorphism) return std::nullopt;
      witness.automorphism = std::move(*automorphism);
    }
    if (unmet_condition(witness, question, stop)) return std::nullopt;
    return witness;
  } catch (const Stopped&) {
    return std::nullopt;
  }
}

std::optional<Witness> fit_by_formula(const Deck& deck, const Question& question,
                                      const Stop& stop) {
  const DeckFormula formula = encode_known_deck(question, cell_of(deck), deck, stop);
  const SatResult result = SatSolver(formula.cnf).solve(no_conflict_limit, stop);
  stop.check();
  if (result.status != SatStatus::satisfiable) return std::nullopt;
  return decode_witness(question, formula.cells.front(), result.model);
}

}  // namespace decksat
