#pragma once

#include <variant>

#include "decksat/set.hpp"
#include "decksat/solve.hpp"

// The round trip through another SAT solver.
namespace decksat::api {

// DIMACS CNF that is satisfiable exactly when the deck exists. The question needs an upper bound.
std::string encode(const Question& question, bool break_symmetry = true,
                   const Options& options = {});

inline constexpr std::int64_t usual_cube_width = 16;
// Writes a formula for each cube of the search under `folder`, and returns how many. A deck exists
// exactly if one is satisfiable. Each case is split until it has more than `width` cubes.
std::int64_t encode_cubes(const Question& question, const std::filesystem::path& folder,
                          std::int64_t width = usual_cube_width, const Options& options = {});

// DIMACS CNF that is satisfiable exactly when `size` cards can hold no set.
std::string set_encode(Game game, std::int64_t size, bool break_symmetry = true,
                       const Options& options = {});

// Checks what a solver printed for one of those formulas, and answers for the formula's game. A
// bare "unsatisfiable" has no proof, so is `unknown`.
std::variant<Answer, FreeAnswer> decode(const Input& cnf, const Input& model,
                                        const Names& names = {}, const Options& options = {});

}  // namespace decksat::api
