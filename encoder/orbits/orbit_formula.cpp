// Each orbit of pairs lies in exactly one chosen orbit of stars (Kramer and Mesner), each card is
// in n stars, and there are l stars. The encoding `orbits` and the first three parts are trusted:
//
//   pair_orbits      the orbits of pairs of cards
//   every_orbit      lists every orbit of stars that a deck may have
//   triples          a variable for each orbit of three cards, to break symmetry
//   star_orbits      a quicker list for the finder, which need not be complete
//   cover_encoding   the finder's bare exact cover
#include "encoder/orbits/orbit_formula.hpp"

#include <map>

#include "encoder/cardinality.hpp"
#include "support/images.hpp"

namespace decksat::orbits {
namespace {

// Orbits with the same least orbit of pairs exclude each other, so together they are one number in
// unary, and a sum has far fewer terms than there are orbits.
template <typename Weigh>
void require_total(Cnf& cnf, const std::vector<OrbitOfStars>& orbits, const Lits& chosen, int total,
                   const Weigh& weigh) {
  std::map<int, std::map<int, Lits, std::greater<>>> by_pairs_and_weight;
  int unit = total;
  for (std::size_t at = 0; at < orbits.size(); ++at) {
    const int weight = weigh(orbits[at]);
    if (weight > total) cnf.add({~chosen[at]});
    if (weight == 0 || weight > total) continue;
    unit = std::gcd(unit, weight);
    by_pairs_and_weight[orbits[at].pair_orbits.front()][weight].push_back(chosen[at]);
  }
  Lits units;
  for (auto& [least, by_weight] : by_pairs_and_weight) {
    Lit heavier = never;
    for (auto entry = by_weight.begin(); entry != by_weight.end(); ++entry) {
      entry->second.push_back(heavier);
      heavier = any_of(cnf, entry->second);
      const int next = std::next(entry) == by_weight.end() ? 0 : std::next(entry)->first;
      units.insert(units.end(), (entry->first - next) / unit, heavier);
    }
  }
  require_count(cnf, units, Range::only(total / unit));
}

}  // namespace

void require_deck_of_orbits(Cnf& cnf, const Question& question, Cell cell, const PairOrbits& pairs,
                            const std::vector<OrbitOfStars>& orbits, const Lits& chosen) {
  std::vector<Lits> coverers(pairs.count());
  for (std::size_t at = 0; at < orbits.size(); ++at) {
    for (const int covered : orbits[at].pair_orbits) coverers[covered].push_back(chosen[at]);
  }
  if (std::ranges::any_of(coverers, &Lits::empty)) return cnf.add({});
  for (const Lits& lits : coverers) require_exactly_one(cnf, lits);

  const Range sizes = multiplicities_in(question, cell);
  if (question.profile) {
    int listed = 0;
    for (const auto& entry : *question.profile) {
      listed += entry.second;
      require_total(cnf, orbits, chosen, entry.second, [&](const OrbitOfStars& orbit) {
        return std::ssize(orbit.star) == entry.first ? orbit.length : 0;
      });
    }
    if (listed != cell.symbols) cnf.add({});
  }
  // With stars of one size, the cover alone fixes both counts.
  if (sizes.single()) {
    if (cell.cards - 1 != cell.order * (sizes.low - 1) ||
        std::int64_t{cell.cards} * cell.order != cell.symbols * sizes.low) {
      cnf.add({});
    }
    return;
  }
  for (const std::vector<int>& cards : orbits_of(question.group, cell.cards)) {
    require_total(cnf, orbits, chosen, cell.order, [&](const OrbitOfStars& orbit) {
      const auto held = std::ranges::count_if(
          orbit.star, [&](int card) { return std::ranges::binary_search(cards, card); });
      return static_cast<int>(held * orbit.length / std::ssize(cards));
    });
  }
  if (!question.profile) {
    require_total(cnf, orbits, chosen, cell.symbols,
                  [](const OrbitOfStars& orbit) { return orbit.length; });
  }
}

}  // namespace decksat::orbits
