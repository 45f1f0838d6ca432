#include <span>

#include "cli/common_options.hpp"
#include "cli/deck_io.hpp"
#include "cli/terminal.hpp"
#include "decksat/decks.hpp"
#include "decksat/front_end.hpp"

namespace decksat::cli {
namespace {

api::Constructed construct_by_numbers(const Arguments& arguments) {
  const std::vector<std::string>& operands = arguments.operands();
  std::vector<std::int64_t> numbers;
  for (const std::string& operand : std::span(operands).subspan(1)) {
    numbers.push_back(api::parse_count(operand, operands.front()));
  }
  return api::construct(operands.front(), numbers, read_names(arguments), interruptible(arguments));
}

api::Constructed fill_files(const Arguments& arguments) {
  const std::vector<std::string>& operands = arguments.operands();
  if (operands.size() != 2 && operands.size() != 3)
    throw Error("fill takes one file or two, as in \"fill CARDS FILLING\"");
  const api::Cards frame = read_cards(arguments, operands[1]);
  std::optional<api::Cards> filling;
  if (operands.size() == 3) filling = read_cards(arguments, operands[2]);
  return api::fill(frame, filling, read_names(arguments), interruptible(arguments));
}

Exit run_construct(const Arguments& arguments) {
  const auto format = read_format_of_new_deck(arguments);
  const std::vector<std::string>& operands = arguments.operands();
  if (arguments.has("list")) {
    if (!operands.empty() || format || arguments.has("names")) {
      throw Error("--list takes no construction, --format or --names");
    }
    return show(arguments, api::list_constructions());
  }
  if (operands.empty()) {
    throw Error("construct needs the name of a construction; construct --list shows them");
  }
  const api::Constructed built =
      operands.front() == "fill" ? fill_files(arguments) : construct_by_numbers(arguments);
  if (!format) return show(arguments, built.output);
  print(write_cards(arguments, built.deck, *format));
  return Exit::yes;
}

const Registration construct_command({
    .name = "construct",
    .topic = Topic::decks,
    .summary = "Build a deck by a named construction",
    .details =
        "Each construction takes a few numbers; --list shows them. N is the order, the "
        "number of symbols on a card. The deck is checked before it is printed. To have a "
        "construction picked for you, use solve. \"fill CARDS FILLING\" takes files: it puts the "
        "deck FILLING on each star of a parallel class of CARDS or, if those are no deck, on each "
        "group of cards that share no symbol. Without FILLING, each such pair gets a symbol.",
    .operands = {"[NAME]", "[NUMBER...]"},
    .options = deck_options() +
               Options{{"list", "", "list the constructions and the numbers that they take"},
                       format_option(),
                       time_limit_option(),
                       json_option()},
    .examples = {{"construct --list", "what there is"},
                 {"construct plane 8", "the full Dobble deck of 57 cards"},
                 {"construct grid 7", "18 cards of 7 symbols, from arithmetic mod 6"},
                 {"construct transversal 7 5 --format csv", "20 cards with 46 symbols, as CSV"}},
    .run = run_construct,
});

}  // namespace
}  // namespace decksat::cli
