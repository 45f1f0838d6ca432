#include <format>

#include "cli/common_options.hpp"
#include "cli/set_options.hpp"
#include "cli/terminal.hpp"
#include "set/model/counts.hpp"

namespace decksat::cli {
namespace {

json::object set_counts_as_json(set_game::Game game) {
  json::array by_equal;
  json::array through_pair;
  for (int equal = 0; equal < game.features; ++equal) {
    by_equal.emplace_back(count_sets_with_equal_features(game, equal).str());
    through_pair.emplace_back(count_sets_through_pair(game, equal + 1).str());
  }
  return {{"options", game.options},
          {"features", game.features},
          {"cards", count_cards(game).str()},
          {"sets", count_sets(game).str()},
          {"sets_by_equal_features", by_equal},
          {"sets_through_two_cards", through_pair}};
}

std::string set_counts_as_text(set_game::Game game) {
  using set_game::grouped_digits;
  std::string text =
      std::format("cards  {}\nsets   {}\n\nequal features  sets\n",
                  grouped_digits(count_cards(game)), grouped_digits(count_sets(game)));
  for (int equal = 0; equal < game.features; ++equal) {
    text += std::format("{:>14}  {}\n", equal,
                        grouped_digits(count_sets_with_equal_features(game, equal)));
  }
  text += "\ntwo cards differ in  sets through both\n";
  for (int differing = 1; differing <= game.features; ++differing) {
    text += std::format("{:>19}  {}\n", differing,
                        grouped_digits(count_sets_through_pair(game, differing)));
  }
  return text;
}

Exit run_set_count(const Arguments& arguments) {
  const set_game::Game game = read_game(arguments);
  require_countable(game);
  if (arguments.has("json")) {
    print_json(set_counts_as_json(game));
  } else {
    print(set_counts_as_text(game));
  }
  return Exit::yes;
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
