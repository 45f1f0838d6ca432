#include <format>

#include "cli/common_options.hpp"
#include "cli/deck_io.hpp"
#include "cli/terminal.hpp"
#include "cli/violation_text.hpp"
#include "solver/mending/completion.hpp"
#include "support/text.hpp"

namespace decksat::cli::complete {
namespace {

constexpr double usual_seconds = 30;

Exit report_no_deck(const Arguments& arguments, const std::string& reason, bool proved) {
  if (arguments.has("json")) {
    print_json(
        {{"added", json::array()}, {"deck", nullptr}, {"optimal", proved}, {"reason", reason}});
  } else if (arguments.has("format")) {
    remark(reason);
  } else {
    print(describe({proved ? Verdict::impossible : Verdict::unknown, Evidence::none, reason}));
  }
  return proved ? Exit::no : Exit::unknown;
}

std::string summary_of(const Completion& completion) {
  if (completion.added->empty()) {
    return completion.proved ? "no card can be added: the deck is maximal"
                             : "no card to add was found within the time limit";
  }
  return std::format("added {}, {}", counted(std::ssize(*completion.added), "card"),
                     completion.proved
                         ? "which is proved the most"
                         : "the most found within the time limit; more may be possible");
}

Exit run(const Arguments& arguments) {
  const std::optional<DeckFormat> format = read_format(arguments);
  const double seconds = arguments.number("time-limit").value_or(usual_seconds);
  const DeckFile file = read_deck_file(arguments, arguments.operands()[0]);
  const Violations violations = find_violations(file.named.deck, 1);
  if (!violations.playable) {
    return report_no_deck(
        arguments,
        std::format("no added card mends a broken deck: {}; see 'decksat check'",
                    describe_violation(file, violations, violations.listed.front())),
        true);
  }
  const Stop stop = interruption().after(seconds);
  const Completion completion = complete_deck(file.named.deck, stop);
  if (!completion.added) {
    return report_no_deck(arguments,
                          completion.proved
                              ? "no cards of these symbols put every symbol on two cards; "
                                "'decksat solve --extend' may add symbols too"
                              : "no cards that put every symbol on two cards were found in time",
                          completion.proved);
  }
  const NamedDeck added{*completion.added, file.named.names};
  NamedDeck whole = file.named;
  whole.deck.insert(whole.deck.end(), added.deck.begin(), added.deck.end());
  if (arguments.has("json")) {
    print_json({{"added", to_json(added)},
                {"optimal", completion.proved},
                {"parameters", to_json(cell_of(whole.deck))},
                {"deck", to_json(whole)}});
  } else if (format) {
    remark(summary_of(completion));
    print(write_deck(whole, *format));
  } else {
    std::string text = summary_of(completion) + "\n";
    for (const Card& card : added.deck) text += "  " + write_card(card, whole.names) + "\n";
    print(text + "\n" + describe_deck(whole, interruption()));
  }
  return stop.requested() ? Exit::unknown : Exit::yes;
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
     .options = {format_option(),
                 input_format_option(),
                 {"time-limit", "S", "settle for the best found after S seconds (default: 30)"},
                 json_option()},
     .examples = {{"complete dobble.json", "Find the two cards that the retail game lacks."}},
     .run = run});

}  // namespace
}  // namespace decksat::cli::complete
