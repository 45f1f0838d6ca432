#include "solver/cnf/cubes.hpp"

#include <deque>

#include "solver/sat/sat_solver.hpp"

namespace decksat::cnf {

std::vector<Lits> split_into_cubes(const DeckFormula& formula, std::int64_t width,
                                   const Stop& stop) {
  struct Cube {
    Lits lits;
    // Its first deciding variable that has no value.
    Lit open;
    Range deciding;
  };
  SatSolver solver(formula.cnf);
  std::vector<Lits> cubes;
  std::deque<Cube> waiting;
  const auto offer = [&](Lits lits, Range deciding) {
    stop.check();
    const std::optional<Lits> implied = solver.implied_by(lits, stop);
    if (!implied) return;
    Model has_value;
    for (const Lit lit : *implied) has_value.set(Lit(lit.variable()));
    for (const Lit lit : lits) has_value.set(Lit(lit.variable()));
    while (!deciding.empty() && has_value[Lit(static_cast<int>(deciding.low))]) ++deciding.low;
    if (deciding.empty()) return cubes.push_back(std::move(lits));
    waiting.push_back({std::move(lits), Lit(static_cast<int>(deciding.low)), deciding});
  };
  for (const DeckVariables& part : formula.cells)
    offer(part.chosen == always ? Lits{} : Lits{part.chosen}, part.deciding());
  while (!waiting.empty() && std::ssize(waiting) + std::ssize(cubes) <= width) {
    const Cube cube = std::move(waiting.front());
    waiting.pop_front();
    for (const Lit value : {cube.open, ~cube.open}) {
      Lits lits = cube.lits;
      lits.push_back(value);
      offer(std::move(lits), cube.deciding);
    }
  }
  for (Cube& cube : waiting) cubes.push_back(std::move(cube.lits));
  // A solver that is given no cube may give no answer.
  if (cubes.empty()) cubes.emplace_back();
  return cubes;
}

}  // namespace decksat::cnf
