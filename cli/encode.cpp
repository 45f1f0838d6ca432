#include <format>

#include "cli/common_options.hpp"
#include "cli/terminal.hpp"
#include "decksat/dimacs.hpp"
#include "decksat/front_end.hpp"

namespace decksat::cli {
namespace {

Exit run_encode(const Arguments& arguments) {
  const api::Question question = read_question(arguments);
  const bool break_symmetry = !arguments.has("no-symmetry-breaking");
  if (const auto folder = arguments.text("cubes")) {
    if (arguments.has("output") || !break_symmetry) {
      throw Error(
          "--cubes writes a folder of formulas that break symmetry; it goes with neither "
          "--output nor --no-symmetry-breaking");
    }
    const auto width = arguments.count("cube-width").value_or(api::usual_cube_width);
    const std::int64_t cubes =
        api::encode_cubes(question, *folder, width, interruptible(arguments));
    remark(std::format("wrote {} under {}; a deck exists exactly if one is satisfiable",
                       api::counted(cubes, "formula"), api::quote(*folder)));
    return Exit::yes;
  }
  if (arguments.has("cube-width")) throw Error("--cube-width needs --cubes");
  save(arguments.text("output").value_or("-"),
       api::encode(question, break_symmetry, read_options(arguments)));
  return Exit::yes;
}

const Registration encode_command({
    .name = "encode",
    .summary = "Write a question as DIMACS CNF",
    .details =
        "The formula is satisfiable exactly when the deck exists, and its header holds all that "
        "'decode' needs. The question needs an upper bound on -n, -c or -l.",
    .options =
        question_options() +
        Options{{"output", "FILE", "write to FILE (default: standard output)", 'o'},
                {"no-symmetry-breaking", "", "leave the cards and symbols in any order"},
                {"cubes", "DIR",
                 "write the split of 'solve --method search' to DIR, a formula for each cube"},
                {"cube-width", "K", "split each case until it has more than K cubes (default: 16)"},
                time_limit_option()},
    .examples = {{"encode -n 5 -c 12 -l 21 -o deck.cnf", "One cell, for any SAT solver."},
                 {"encode -n 7 -c 28 -l 41 --cubes parts",
                  "Cubes for other machines; see docs/certificates.md."}},
    .run = run_encode,
});

}  // namespace
}  // namespace decksat::cli
