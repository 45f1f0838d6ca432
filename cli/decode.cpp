#include "cli/common_options.hpp"
#include "cli/deck_io.hpp"
#include "decksat/dimacs.hpp"

namespace decksat::cli {
namespace {

Exit run_decode(const Arguments& arguments) {
  const std::string& cnf = arguments.operands()[0];
  const std::string& model = arguments.operands()[1];
  if (cnf == "-" && model == "-") throw Error("only one of CNF and MODEL can be standard input");
  const auto format = read_format(arguments);
  const auto answer = api::decode({cnf}, {model}, read_names(arguments));
  if (const auto* const deck = std::get_if<api::Answer>(&answer)) {
    return show_answer(arguments, *deck);
  }
  if (format || arguments.has("names")) {
    throw Error("--format and --names are for decks, and this formula is about Set");
  }
  return show(arguments, std::get<api::FreeAnswer>(answer).output);
}

const Registration decode_command({
    .name = "decode",
    .summary = "Read another solver's output, and check its deck or Set layout",
    .details = "CNF is a file that decksat wrote. MODEL is in competition or MiniSat style. A bare "
               "UNSAT has no proof, so its answer is unknown (exit 3).",
    .operands = {"CNF", "MODEL"},
    .options = answer_options(),
    .examples = {{"decode deck.cnf model.txt", "After 'cadical deck.cnf > model.txt'."}},
    .run = run_decode,
});

}  // namespace
}  // namespace decksat::cli
