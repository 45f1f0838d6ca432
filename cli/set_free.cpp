#include "cli/common_options.hpp"
#include "cli/set_options.hpp"
#include "cli/terminal.hpp"

namespace decksat::cli {
namespace {

Exit run_set_free(const Arguments& arguments) {
  const auto size = arguments.count("size");
  const api::Options options = interruptible(arguments);
  const api::FreeAnswer answer = api::set_free(read_game(arguments), size, options);
  const Exit exit = show(arguments, answer.output);
  if (!size && !options.time_limit && !answer.optimal && !options.stop.stop_requested()) {
    remark("--time-limit S would search on for S seconds");
  }
  return exit;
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
                       set_method_option()} +
               effort_options() + Options{json_option()},
    .examples = {{"set free --certificate twenty", "the most cards of the shop game with no set"},
                 {"set free -p 3 -d 6 --size 112", "a largest layout with six features"},
                 {"set free -p 4 -d 3 --size 29", "a proof that 29 cards always hold a set"}},
    .run = run_set_free,
});

}  // namespace
}  // namespace decksat::cli
