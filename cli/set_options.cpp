#include "cli/set_options.hpp"

#include <format>

#include "decksat/front_end.hpp"

namespace decksat::cli {
namespace {

api::Range read_game_range(const Arguments& arguments, const std::string& option, int least,
                           std::int64_t usual) {
  if (!arguments.has(option)) return usual;
  api::Range range = arguments.range(option);
  if (arguments.required_text(option).starts_with("..")) range.low = least;
  if (range.low < least || range.low > range.high || range.high > api::most_options_or_features) {
    throw Error(std::format("--{}: {} must lie within {}..{}", option,
                            api::quote(arguments.required_text(option)), least,
                            api::most_options_or_features));
  }
  return range;
}

}  // namespace

Options game_options() {
  return {{"options", "P", "options of each feature, and so cards in a set (default: 3)", 'p'},
          {"features", "D", "features of a card (default: 4)", 'd'}};
}

api::Game read_game(const Arguments& arguments) {
  return {arguments.count("options").value_or(api::Game{}.options),
          arguments.count("features").value_or(api::Game{}.features)};
}

api::Range read_options_range(const Arguments& arguments) {
  return read_game_range(arguments, "options", 2, api::Game{}.options);
}

api::Range read_features_range(const Arguments& arguments) {
  return read_game_range(arguments, "features", 1, api::Game{}.features);
}

api::SetCards read_layout(const Arguments& arguments) {
  return api::read_set_cards({arguments.operands().front()},
                             {arguments.count("options"), arguments.count("features"),
                              arguments.count("from"), arguments.text("charset").value_or("")});
}

}  // namespace decksat::cli
