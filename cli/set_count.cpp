#include "cli/common_options.hpp"
#include "cli/set_options.hpp"

namespace decksat::cli {
namespace {

Exit run_set_count(const Arguments& arguments) {
  return show(arguments, api::set_count(read_game(arguments), read_options(arguments)).output);
}

const Registration set_count_command({
    .name = "set count",
    .topic = Topic::set,
    .summary = "Count the cards and sets of a game, exactly",
    .details = "A set is P cards in which each feature is all equal or all different. The sets are "
               "also split by their number of equal features, and counted through two given cards.",
    .options = game_options() + Options{json_option()},
    .examples = {{"set count", "the shop game"},
                 {"set count -p 4 -d 4 --json", "the game with four options"}},
    .run = run_set_count,
});

}  // namespace
}  // namespace decksat::cli
