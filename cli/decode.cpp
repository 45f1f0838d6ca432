#include "cli/common_options.hpp"
#include "cli/deck_io.hpp"
#include "decksat/dimacs.hpp"

namespace decksat::cli {
namespace {

Exit run_decode(const Arguments& arguments) {
  const std::string& cnf = arguments.operands()[0];
  if (const auto proof = arguments.text("proof")) {
    if (arguments.operands().size() > 1) throw Error("give MODEL or --proof, not both");
    if (cnf == "-" && proof == "-")
      throw Error("only one of CNF and --proof can be standard input");
    read_format(arguments);
    const bool reads_input = cnf == "-" || proof == "-";
    const api::Options options = reads_input ? read_options(arguments) : interruptible(arguments);
    return show_answer(arguments, api::decode_proof({cnf}, {*proof}, options));
  }
  if (arguments.operands().size() < 2)
    throw Error("decode needs MODEL; see 'decksat decode --help'");
  if (arguments.has("certificate")) throw Error("--certificate needs --proof");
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
    .summary = "Read another solver's output, and check its deck, Set layout or proof",
    .details = "CNF is a file that decksat wrote. MODEL is what a SAT, pseudo-Boolean or QBF "
               "solver printed. A bare "
               "UNSAT has no proof, so its answer is unknown (exit 3). With --proof the answer is "
               "impossible (exit 1), or the proof is rejected (exit 2).",
    .operands = {"CNF", "[MODEL]"},
    .options = Options{{"proof", "FILE", "check this LRAT proof, in place of a MODEL"},
                       {"certificate", "DIR",
                        "with --proof, write evidence that 'verify' checks"}} +
               answer_options(),
    .examples = {{"decode deck.cnf model.txt", "After 'cadical deck.cnf > model.txt'."},
                 {"decode deck.cnf --proof deck.lrat --certificate proof",
                  "After 'cadical --lrat deck.cnf deck.lrat'."}},
    .run = run_decode,
});

}  // namespace
}  // namespace decksat::cli
