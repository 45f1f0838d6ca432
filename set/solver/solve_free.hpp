#pragma once

#include <optional>

#include "set/model/free_question.hpp"
#include "solver/effort.hpp"
#include "solver/solve.hpp"

namespace decksat::set_game {

// Enough to settle every game whose value is within quick reach.
inline constexpr int usual_rounds = 3;

inline Rules bounding_rules_of(Method method) {
  return method == Method::search ? Rules::basic : Rules::all;
}

// Finds and refutes in rounds of growing budgets, for each number of features up to the game's,
// until the question is settled, `rounds` are over or the effort's stop fires. A layout has passed
// the checker, and a bound's proofs have been checked. Without a size there is always a layout.
// Throws TooLarge for a game that is not searchable.
FreeAnswer solve_free(const FreeQuestion& question, Method method = Method::automatic,
                      const Effort& effort = {}, std::optional<int> rounds = std::nullopt);

}  // namespace decksat::set_game
