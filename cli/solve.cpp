#include "cli/common_options.hpp"
#include "cli/deck_io.hpp"

namespace decksat::cli {
namespace {

Exit run_solve(const Arguments& arguments) {
  const api::Question question = read_question(arguments);
  api::Goal goal{arguments.text("maximize"), arguments.text("minimize")};
  goal.solver = arguments.text("solver");
  goal.formula = {arguments.text("encoding"), arguments.text("cardinality")};
  read_format(arguments);
  goal.names = read_names(arguments);
  goal.nearest = true;
  return show_answer(arguments, api::solve(question, goal, interruptible(arguments)));
}

const Registration solve_command({
    .name = "solve",
    .summary = "Decide whether a deck exists, with evidence",
    .details = "A parameter that is left out is free. Exits with 0 if the deck exists, 1 if it is "
               "impossible, and 3 if a limit ended the search.",
    .options = question_options() +
               Options{
                   {"maximize", "WHAT", "find the deck with the most", 0, {"cards", "symbols"}},
                   {"minimize", "WHAT", "find the deck with the fewest", 0, {"cards", "symbols"}},
                   method_option(),
                   {"solver", "COMMAND",
                    "run this SAT solver on the formula, whose file replaces {} or goes last"}} +
               encoding_options() + extend_options() + effort_options() + answer_options(),
    .examples = {{"solve -n 8 --paired", "The full Dobble deck."},
                 {"solve -n 7 -l 44..", "A deck of order 7 with more than 43 symbols."},
                 {"solve -n 6 -c 13 -l 29 --certificate proof",
                  "Impossible; 'decksat verify proof' checks why."},
                 {"solve -n 6 -c 14 -l 27 --method cnf",
                  "The same kind of answer from CaDiCaL alone."},
                 {"solve -l ..40 --maximize cards", "The largest game that 40 photos can make."},
                 {"solve --extend started.txt -c 13", "Finish a deck that you have begun."}},
    .run = run_solve,
});

}  // namespace
}  // namespace decksat::cli
