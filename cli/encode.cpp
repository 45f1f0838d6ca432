#include <format>

#include "cli/common_options.hpp"
#include "cli/terminal.hpp"
#include "decksat/dimacs.hpp"
#include "decksat/front_end.hpp"

namespace decksat::cli {
namespace {

void refuse_beside(const Arguments& arguments, const std::string& option,
                   std::initializer_list<const char*> others) {
  for (const char* const other : others) {
    if (arguments.has(other)) throw Error(std::format("--{} does not go with --{}", option, other));
  }
}

Exit write_cubes(const Arguments& arguments, const api::Question& question,
                 const std::string& folder) {
  if (arguments.has("output") || arguments.has("no-symmetry-breaking")) {
    throw Error(
        "--cubes writes a folder of formulas that break symmetry; it goes with neither "
        "--output nor --no-symmetry-breaking");
  }
  refuse_beside(arguments, "cubes", {"each", "encoding", "cardinality", "format"});
  const auto width = arguments.count("cube-width").value_or(api::usual_cube_width);
  const std::int64_t cubes = api::encode_cubes(question, folder, width, interruptible(arguments));
  remark(std::format("wrote {} under {}; a deck exists exactly if one is satisfiable",
                     api::counted(cubes, "formula"), api::quote(folder)));
  return Exit::yes;
}

Exit write_family(const Arguments& arguments, const api::Question& question,
                  const api::FormulaStyle& style, const std::string& folder) {
  refuse_beside(arguments, "each", {"output"});
  api::Options options = interruptible(arguments);
  options.time_limit = arguments.number("time-limit");
  const std::int64_t files = api::encode_each(question, folder, style, options);
  remark(std::format("wrote {} and index.jsonl in {}", api::counted(files, "formula"),
                     api::quote(folder)));
  return Exit::yes;
}

Exit run_encode(const Arguments& arguments) {
  if (arguments.has("list")) return show(arguments, api::list_encodings());
  if (arguments.has("json")) throw Error("--json needs --list; a formula has its own --format");
  const api::Question question = read_question(arguments);
  if (const auto folder = arguments.text("cubes")) return write_cubes(arguments, question, *folder);
  const api::FormulaStyle style{arguments.text("encoding"), arguments.text("cardinality"),
                                arguments.text("format"), !arguments.has("no-symmetry-breaking"),
                                arguments.count("cube-width")};
  if (const auto folder = arguments.text("each"))
    return write_family(arguments, question, style, *folder);
  save(arguments.text("output").value_or("-"),
       api::encode_as(question, style, read_options(arguments)));
  return Exit::yes;
}

const Registration encode_command({
    .name = "encode",
    .summary = "Write a question as a formula for other solvers",
    .details =
        "The formula is satisfiable exactly when the deck exists, and its header holds all that "
        "'decode' needs. The question needs an upper bound on -n, -c or -l.",
    .options =
        question_options() + extend_options() + encoding_options() +
        Options{{"format", "FORMAT", "of the file", 0, {"dimacs", "opb", "qdimacs", "icnf"}},
                {"list", "", "describe the encodings, the counters and the formats"},
                {"output", "FILE", "write to FILE (default: standard output)", 'o'},
                {"no-symmetry-breaking", "", "leave the cards and symbols in any order"},
                {"each", "DIR",
                 "write a formula for each cell to DIR, and an index with the answers that 'solve' "
                 "finds in --time-limit each (default: 1)"},
                {"cubes", "DIR",
                 "write the split of 'solve --method search' to DIR, a formula for each cube"},
                {"cube-width", "K",
                 "split each case, or an icnf, until it has more than K cubes (default: 16)"},
                time_limit_option(),
                json_option()},
    .examples = {{"encode -n 5 -c 12 -l 21 -o deck.cnf", "One cell, for any SAT solver."},
                 {"encode -n 6 -c 14 -l 27 --encoding anchored", "A far stronger formula."},
                 {"encode -n 5 -c 9..12 --each family", "Benchmarks, with their answers."},
                 {"encode -n 7 -c 28 -l 41 --cubes parts",
                  "Cubes for other machines; see docs/certificates.md."}},
    .run = run_encode,
});

}  // namespace
}  // namespace decksat::cli
