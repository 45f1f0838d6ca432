#include "cli/set_options.hpp"
#include "cli/terminal.hpp"
#include "decksat/dimacs.hpp"

namespace decksat::cli {
namespace {

Exit run_set_encode(const Arguments& arguments) {
  const auto size = arguments.count("size");
  if (!size) throw Error("set encode needs --size, the number of cards");
  save(arguments.text("output").value_or("-"),
       api::set_encode(read_game(arguments), *size, !arguments.has("plain")));
  return Exit::yes;
}

const Registration set_encode_command({
    .name = "set encode",
    .topic = Topic::set,
    .summary = "Write the question of 'set free --size' as DIMACS CNF",
    .details = "The formula is satisfiable exactly when that many cards can hold no set. 'decode' "
               "turns any solver's model of it into a checked layout.",
    .options = game_options() + Options{{"size", "K", "the number of cards", 'k'},
                                        {"plain", "", "break no symmetry"},
                                        {"output", "FILE", "write here (default: stdout)", 'o'}},
    .examples = {{"set encode -p 4 -d 3 --size 28 -o free.cnf", "a formula for another solver"}},
    .run = run_set_encode,
});

}  // namespace
}  // namespace decksat::cli
