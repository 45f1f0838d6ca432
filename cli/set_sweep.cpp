#include <format>

#include "cli/common_options.hpp"
#include "cli/set_options.hpp"
#include "cli/sweep_options.hpp"
#include "cli/terminal.hpp"
#include "set/solver/solve_free.hpp"
#include "support/text.hpp"
#include "sweep/set_table.hpp"

namespace decksat::cli {
namespace {

Exit run_set_sweep(const Arguments& arguments) {
  const Range options = read_options_range(arguments);
  const Range features = read_features_range(arguments);
  const sweep::SetTable table(
      options, features,
      arguments.has("time-limit") ? std::nullopt : std::optional(set_game::usual_rounds));
  const sweep::Settings settings = read_sweep_settings(arguments);
  const std::int64_t games = (options.high - options.low + 1) * (features.high - features.low + 1);
  if (const std::int64_t left_out = games - std::ssize(table.cells()); left_out > 0) {
    remark(std::format("left out as past the limits of a search: {}", counted(left_out, "game")));
  }
  return sweep_and_print(table, settings, arguments);
}

const Registration set_sweep_command({
    .name = "set sweep",
    .topic = Topic::set,
    .summary = "Tabulate the largest layouts with no set, with certificates",
    .details = "Runs 'set free' for each game, as 'sweep' does for decks; 'report' and 'verify' "
               "read the folder. A game is settled when its layout is optimal, and otherwise "
               "unknown, with both bounds. Without --time-limit each game gets a fixed amount of "
               "work. Exit 0 if every game is settled, else 3.",
    .options =
        Options{{"options", "P", "options of each feature: a number or a range (default: 3)", 'p'},
                {"features", "D", "features of a card: a number or a range (default: 4)", 'd'},
                method_option()} +
        sweep_options(),
    .examples = {{"set sweep -p 3..4 -d 1..3 --out set-table", "six exact values"}},
    .run = run_set_sweep,
});

}  // namespace
}  // namespace decksat::cli
