#include "solver/analysis/parallel_classes.hpp"

#include <numeric>

#include "encoder/cardinality.hpp"
#include "solver/sat/sat_solver.hpp"
#include "support/bits.hpp"
#include "support/error.hpp"

namespace decksat {
namespace {

constexpr std::int64_t most_class_literals = 1'000'000;

// Each class has one symbol of the first card. By symbol: the places on that card of those that it
// may go with.
std::vector<Bits> possible_classes(const Deck& deck) {
  const int order = cell_of(deck).order;
  std::vector<Bits> possible(symbol_count(deck), Bits::first(order));
  const std::vector<std::vector<int>> carriers = stars(deck);
  for (int place = 0; place < order; ++place) {
    const Symbol leader = deck.front()[place];
    for (const int card : carriers[index(leader)]) {
      for (const Symbol symbol : deck[card]) {
        if (symbol != leader) possible[index(symbol)] -= Bits::only(place);
      }
    }
  }
  return possible;
}

}  // namespace

std::optional<bool> is_resolvable(const Deck& deck, std::int64_t conflicts, const Stop& stop) {
  const std::vector<int> sizes = multiplicities(deck);
  const std::vector<Bits> possible = possible_classes(deck);
  int divisor = 0;
  std::int64_t literals = 0;
  for (std::size_t symbol = 0; symbol < sizes.size(); ++symbol) {
    if (possible[symbol].empty()) return false;
    divisor = std::gcd(divisor, sizes[symbol]);
    literals += std::int64_t{sizes[symbol]} * possible[symbol].size();
  }
  if (std::ssize(deck) % divisor != 0) return false;
  if (literals > most_class_literals || stop.fired()) return std::nullopt;

  Cnf cnf;
  // By symbol, in the order of its possible classes.
  std::vector<Lits> in_class(sizes.size());
  for (std::size_t symbol = 0; symbol < sizes.size(); ++symbol) {
    while (std::ssize(in_class[symbol]) < possible[symbol].size())
      in_class[symbol].push_back(cnf.new_variable());
    require_exactly_one(cnf, in_class[symbol]);
  }
  for (const Card& card : deck) {
    std::vector<Lits> members(card.size());
    for (const Symbol symbol : card) {
      auto lit = in_class[index(symbol)].begin();
      for (const int place : possible[index(symbol)]) members[place].push_back(*lit++);
    }
    for (const Lits& lits : members) require_exactly_one(cnf, lits);
    if (stop.fired()) return std::nullopt;
  }
  const SatStatus status = SatSolver(cnf).solve(conflicts, stop).status;
  if (status == SatStatus::undecided) return std::nullopt;
  return status == SatStatus::satisfiable;
}

std::vector<Symbol> parallel_class(const Deck& deck, int multiplicity, const Stop& stop) {
  if (std::ssize(deck) % multiplicity != 0) return {};
  Cnf cnf(stop);
  Lits chosen;
  for (const int size : multiplicities(deck))
    chosen.push_back(size == multiplicity ? cnf.new_variable() : never);
  for (const Card& card : deck) {
    Lits lits;
    for (const Symbol symbol : card) lits.push_back(chosen[index(symbol)]);
    require_exactly_one(cnf, lits);
  }
  const SatResult result = SatSolver(cnf).solve(no_conflict_limit, stop);
  if (result.status == SatStatus::undecided) throw Stopped();
  std::vector<Symbol> symbols;
  for (int symbol = 0; result.status == SatStatus::satisfiable && symbol < std::ssize(chosen);
       ++symbol) {
    if (chosen[symbol] != never && result.model[chosen[symbol]]) symbols.push_back(Symbol{symbol});
  }
  return symbols;
}

}  // namespace decksat
