#include <format>

#include "cli/common_options.hpp"
#include "cli/deck_io.hpp"
#include "cli/terminal.hpp"

namespace decksat::cli {
namespace {

Exit run_enumerate(const Arguments& arguments) {
  const bool only_count = arguments.has("count");
  const auto format = read_format_of_new_deck(arguments);
  if (format && only_count) throw Error("--count prints no deck, so it takes no --format");
  std::string between;
  const auto show_class = [&](const api::DeckClass& found) {
    if (!format) {
      show(arguments, found.output);
      return;
    }
    print(between + write_cards(arguments, found.named.value(), *format));
    // nauty's tools take a graph a line, and no blank one.
    if (*format != "graph6") between = "\n";
  };
  const api::Question question = read_question(arguments);
  const api::Listing listing{arguments.count("limit"), arguments.range("group-order"),
                             read_names(arguments), arguments.text("out")};
  const api::Enumeration result =
      api::enumerate(question, listing, only_count ? nullptr : std::function(show_class),
                     interruptible(arguments));
  if (arguments.has("json")) {
    if (only_count) show(arguments, result.output);
  } else if (!format) {
    // Scripts read a bare number as the answer.
    print(only_count && result.complete ? std::format("{}\n", result.count) : result.output.text());
    if (only_count && !result.table.empty())
      remark("by cell:\n" + result.table.substr(0, result.table.size() - 1));
  }
  if (!result.cut_short.empty()) remark("the list was cut short: " + result.cut_short);
  return exit_for(result.output);
}

const Registration enumerate_command({
    .name = "enumerate",
    .summary = "List one deck of each isomorphism class",
    .details =
        "The question needs an upper bound on -n, -c or -l. Decks are printed as they are found. "
        "Exits with 0 if the list is complete, even if it is empty, and 3 if it was cut short.",
    .options = question_options() + extend_options() + answer_options() +
               Options{
                   {"count", "", "print only the number of classes, and on stderr a table by cell"},
                   {"limit", "K", "list at most K classes"},
                   {"group-order", "A..B", "list only decks with this many automorphisms"},
                   {"out", "DIR", "keep what is found there; an interrupted run resumes from it"},
                   {"shard", "I/N", "do only part I of N (0 <= I < N); needs --out"},
                   time_limit_option(),
                   threads_option()},
    .examples = {{"enumerate -n 5 -c 9 -l 18",
                  "The three decks of the smallest cell with more than one."},
                 {"enumerate -n 7 -c 15 -l 35 --count",
                  "The 80 Steiner triple systems on 15 points."},
                 {"enumerate -n 6 --count --out census --shard 0/2",
                  "Half of a count. Without --shard it finishes the rest and adds up."}},
    .run = run_enumerate,
});

}  // namespace
}  // namespace decksat::cli
