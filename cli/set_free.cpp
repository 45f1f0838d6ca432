#include "cli/common_options.hpp"
#include "cli/set_options.hpp"
#include "cli/terminal.hpp"
#include "set/solver/solve_free.hpp"

namespace decksat::cli {
namespace {

Exit run_set_free(const Arguments& arguments) {
  const set_game::FreeQuestion question{read_game(arguments), arguments.count("size")};
  const Effort effort = read_effort(arguments);
  // Most games will never be settled, so a search for the largest layout needs an end of its own.
  const bool open_ended = !question.size && !arguments.has("time-limit");
  const set_game::FreeAnswer answer =
      solve_free(question, read_method(arguments), effort,
                 open_ended ? std::optional(set_game::usual_rounds) : std::nullopt);
  print_free_answer(question, answer, arguments.has("json"));
  if (effort.stop.requested()) return Exit::unknown;
  if (open_ended && !answer.optimal()) remark("--time-limit S would search on for S seconds");
  return exit_for(answer.verdict);
}

const Registration set_free_command({
    .name = "set free",
    .topic = Topic::set,
    .summary = "Find cards that hold no set, or prove that there are none",
    .details = "With --size: exit 0 with a layout, 1 with a checked proof that there is none, 3 at "
               "a limit. Without it: the largest layout found and a checked upper bound, and exit "
               "0. The layout is optimal if the two meet. That search ends by itself after a fixed "
               "amount of work, unless --time-limit gives it more.",
    .options = game_options() +
               Options{{"size", "K", "the number of cards (default: as many as possible)", 'k'},
                       method_option()} +
               effort_options() + Options{json_option()},
    .examples = {{"set free --certificate twenty", "the most cards of the shop game with no set"},
                 {"set free -p 3 -d 6 --size 112", "a largest layout with six features"},
                 {"set free -p 4 -d 3 --size 29", "a proof that 29 cards always hold a set"}},
    .run = run_set_free,
});

}  // namespace
}  // namespace decksat::cli
