#include <format>

#include "cli/answer_output.hpp"
#include "cli/common_options.hpp"
#include "cli/set_options.hpp"
#include "decoder/deck_decoder.hpp"
#include "set/decoder/set_dimacs.hpp"
#include "support/error.hpp"
#include "support/text.hpp"

namespace decksat::cli {
namespace {

Exit decode_set_layout(const Arguments& arguments, const DimacsFile& file,
                       const SatResult& result) {
  if (arguments.has("format") || arguments.has("names")) {
    throw Error("--format and --names are for decks, and this formula is about Set");
  }
  const set_game::FreeAnswer answer = set_game::decode_layout(file, result);
  print_free_answer(set_game::question_of_dimacs(file), answer, arguments.has("json"));
  return exit_for(answer.verdict);
}

Exit run_decode(const Arguments& arguments) {
  const std::string& cnf = arguments.operands()[0];
  const std::string& model = arguments.operands()[1];
  if (cnf == "-" && model == "-") throw Error("only one of CNF and MODEL can be standard input");
  const AnswerOutput output(arguments);
  const DimacsFile file = parse_dimacs(read_file(cnf, most_dimacs_bytes), source_name(cnf));
  const SatResult result = parse_solver_output(read_file(model, most_dimacs_bytes),
                                               source_name(model), file.cnf.variables());
  const std::string game = string_at(file.header, "game");
  if (game == "set") return decode_set_layout(arguments, file, result);
  if (game != "deck") throw Error(std::format("the game {} is unknown", quote(game)));
  const Answer answer = decode_deck(file, result);
  output.print(answer);
  return exit_for(answer.verdict);
}

const Registration decode_command({
    .name = "decode",
    .summary = "Read another solver's output, and check its deck or Set layout",
    .details = "CNF is a file that decksat wrote. MODEL is in competition or MiniSat style. A bare "
               "UNSAT has no proof, so its answer is unknown (exit 3).",
    .operands = {"CNF", "MODEL"},
    .options = AnswerOutput::options(),
    .examples = {{"decode deck.cnf model.txt", "After 'cadical deck.cnf > model.txt'."}},
    .run = run_decode,
});

}  // namespace
}  // namespace decksat::cli
