#include <cstdio>

#include "cli/common_options.hpp"
#include "cli/deck_io.hpp"
#include "cli/terminal.hpp"
#include "decksat/decks.hpp"
#include "decksat/front_end.hpp"

namespace decksat::cli::check {
namespace {

Exit run(const Arguments& arguments) {
  const bool as_json = arguments.has("json");
  const bool repair = arguments.has("repair");
  const auto format = read_format(arguments);
  const std::string path = arguments.text("output").value_or("-");
  const bool wants_deck = format || arguments.has("output") || arguments.has("transpose") || repair;
  const bool deck_takes_stdout = wants_deck && path == "-";
  const api::Cards cards = read_cards(arguments, arguments.operands()[0], read_names(arguments));

  const api::Options options = interruptible(arguments);
  // Before the search, which may be long.
  if (path != "-") {
    const api::OutputFile trial(path);
  }

  // The report is told as it grows, so that a slow extra never holds up the verdict.
  std::size_t told = 0;
  const auto tell = [&](const api::Check& check) {
    if (as_json) return;
    const std::string news = check.output.text().substr(told);
    told += news.size();
    if (deck_takes_stdout) {
      erase_progress();
      std::fputs(news.c_str(), stderr);
    } else {
      print(news);
    }
  };
  bool deck_is_due = wants_deck && !(as_json && deck_takes_stdout);
  const auto write = [&](const api::Cards& deck) {
    if (deck_is_due)
      save(path, write_cards(arguments, deck, format.value_or(api::deck_format_for(path))));
    deck_is_due = false;
  };
  const auto so_far = [&](const api::Check& check) {
    tell(check);
    if (check.valid || !repair) write(cards);
  };
  const api::Check check = api::check(cards,
                                      {.describe = as_json || !deck_takes_stdout,
                                       .suggest = !wants_deck,
                                       .repair = repair,
                                       .so_far = so_far},
                                      options);
  tell(check);
  if (check.mended) write(*check.mended);
  return as_json ? show(arguments, check.output) : exit_for(check.output);
}

const Registration check_command(
    {.name = "check",
     .topic = Topic::decks,
     .summary = "Say whether a file holds a valid deck, and how to mend it if not",
     .details =
         "A valid deck is described. For any other, each violation is named with its cards, "
         "symbols and lines, and the fewest edits that mend it are suggested. With --format, "
         "--output or --repair the deck is written too; if it goes to stdout, the report goes to "
         "stderr. Exit 0 if the file holds a deck, and 1 if not, even if it is playable or was "
         "mended.",
     .operands = {"DECK"},
     .options =
         deck_options() +
         Options{
             {"repair", "", "write the deck with the suggested edits made"},
             format_option(),
             {"output", "FILE", "write the deck to FILE, by default in the format of its ending",
              'o'},
             {"transpose", "", "write cards as blocks or, with --dual, blocks as cards"},
             {"time-limit", "S",
              "leave out what takes longer than S seconds in all (default: 3 for each of "
              "maximality, the automorphism group, resolvability and the edits; 60 for --repair)"},
             json_option()},
     .examples = {{"check deck.csv", "Is this a deck?"},
                  {"check deck.csv --repair -o mended.csv", "Mend it with the fewest edits."},
                  {"check deck.csv --format gap", "Convert it for GAP."}},
     .run = run});

}  // namespace
}  // namespace decksat::cli::check
