#include "cli/common_options.hpp"
#include "cli/deck_io.hpp"
#include "cli/terminal.hpp"
#include "decksat/decks.hpp"

namespace decksat::cli::complete {
namespace {

Exit run(const Arguments& arguments) {
  const auto format = read_format_of_new_deck(arguments);
  const api::Cards cards = read_cards(arguments, arguments.operands()[0], read_names(arguments));
  const api::Completion completion = api::complete(cards, interruptible(arguments));
  if (!format) return show(arguments, completion.output);
  remark(completion.summary);
  if (completion.deck) print(write_cards(arguments, *completion.deck, *format));
  return exit_for(completion.output);
}

const Registration complete_command(
    {.name = "complete",
     .topic = Topic::decks,
     .summary = "Add as many cards to a deck as its symbols allow",
     .details =
         "It uses only the file's symbols; 'solve --extend' may add symbols too. The result is a "
         "deck, so symbols that are on one card get a second. Exit 0 with a deck, whether or not "
         "it "
         "is proved the largest; 1 if no added cards make a deck; 3 if none were found in time.",
     .operands = {"DECK"},
     .options = deck_options() +
                Options{
                    format_option(),
                    {"time-limit", "S", "settle for the best found after S seconds (default: 30)"},
                    json_option()},
     .examples = {{"complete dobble.json", "Find the two cards that the retail game lacks."}},
     .run = run});

}  // namespace
}  // namespace decksat::cli::complete
