#include "cli/common_options.hpp"
#include "cli/set_options.hpp"
#include "cli/sweep_options.hpp"

namespace decksat::cli {
namespace {

Exit run_set_sweep(const Arguments& arguments) {
  const api::Range options = read_options_range(arguments);
  const api::Range features = read_features_range(arguments);
  const api::Sweeping sweeping = read_sweeping(arguments);
  return show(arguments,
              api::set_sweep(options, features, sweeping, read_cell_options(arguments)).output);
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
                set_method_option()} +
        sweep_options(),
    .examples = {{"set sweep -p 3..4 -d 1..3 --out set-table", "six exact values"}},
    .run = run_set_sweep,
});

}  // namespace
}  // namespace decksat::cli
