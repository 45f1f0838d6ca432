#include "cli/common_options.hpp"
#include "cli/deck_io.hpp"
#include "decksat/decks.hpp"

namespace decksat::cli::isomorphic {
namespace {

Exit run(const Arguments& arguments) {
  const std::vector<std::string>& operands = arguments.operands();
  if (operands[0] == "-" && operands[1] == "-") throw Error("only one deck can come from stdin");
  const api::Names names = read_names(arguments);
  const api::Cards from = read_cards(arguments, operands[0], names);
  const api::Cards to = read_cards(arguments, operands[1], names);
  return show(arguments, api::isomorphic(from, to, interruptible(arguments)).output);
}

const Registration isomorphic_command(
    {.name = "isomorphic",
     .topic = Topic::decks,
     .summary = "Say whether two decks are the same but for names and order",
     .details =
         "If they are, it prints where each card and symbol of the first deck goes in the second. "
         "Exit 0 if they are isomorphic, 1 if not, and 3 at the time limit.",
     .operands = {"DECK", "DECK"},
     .options = deck_options() + Options{time_limit_option(), json_option()},
     .examples = {{"isomorphic mine.csv theirs.json", "Is my deck theirs with other pictures?"}},
     .run = run});

}  // namespace
}  // namespace decksat::cli::isomorphic
