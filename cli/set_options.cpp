#include "cli/set_options.hpp"

#include <format>

#include "cli/common_options.hpp"
#include "cli/terminal.hpp"
#include "set/formats/shop_words.hpp"
#include "support/error.hpp"
#include "support/text.hpp"

namespace decksat::cli {
namespace {

Range read_game_range(const Arguments& arguments, const std::string& option, int least, int usual) {
  if (!arguments.has(option)) return Range::only(usual);
  Range range = arguments.range(option);
  if (arguments.required_text(option).starts_with("..")) range.low = least;
  if (range.low < least || range.empty() || range.high > set_game::most_options_or_features) {
    throw Error(std::format("--{}: {} must lie within {}..{}", option,
                            quote(arguments.required_text(option)), least,
                            set_game::most_options_or_features));
  }
  return range;
}

}  // namespace

Options game_options() {
  return {{"options", "P", "options of each feature, and so cards in a set (default: 3)", 'p'},
          {"features", "D", "features of a card (default: 4)", 'd'}};
}

set_game::Game read_game(const Arguments& arguments) {
  const auto number = [&](const std::string& option, int least, int usual) {
    return static_cast<int>(
        arguments.count(option, {least, set_game::most_options_or_features}).value_or(usual));
  };
  return {number("options", 2, set_game::shop_game.options),
          number("features", 1, set_game::shop_game.features)};
}

Range read_options_range(const Arguments& arguments) {
  return read_game_range(arguments, "options", 2, set_game::shop_game.options);
}

Range read_features_range(const Arguments& arguments) {
  return read_game_range(arguments, "features", 1, set_game::shop_game.features);
}

void print_free_answer(const set_game::FreeQuestion& question, const set_game::FreeAnswer& answer,
                       bool as_json) {
  if (as_json) {
    print_json(to_json(question, answer));
    return;
  }
  std::string heading = describe(answer);
  if (answer.verdict != Verdict::exists) {
    print(heading);
    return;
  }
  if (!question.size) {
    heading += answer.optimal()
                   ? std::format("optimal: {} (evidence: {})\n", answer.layout.size(),
                                 to_string(answer.bound_evidence()))
                   : std::format("not proved optimal: at least {}, at most {} (evidence: {})\n",
                                 answer.layout.size(), answer.upper_bound.value(),
                                 to_string(answer.bound_evidence()));
  }
  std::string text;
  for (const std::string_view line : split(heading, '\n')) {
    if (!line.empty()) text += std::format("# {}\n", line);
  }
  text += std::format("# {}\n", to_flags(question.game));
  for (const set_game::Card& card : answer.layout) {
    text += to_digits(question.game, card);
    if (question.game == set_game::shop_game) text += "  # " + set_game::to_words(card);
    text += '\n';
  }
  print(text);
}

}  // namespace decksat::cli
