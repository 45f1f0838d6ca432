#include "cli/common_options.hpp"

#include "cli/deck_io.hpp"
#include "cli/terminal.hpp"
#include "decksat/front_end.hpp"

namespace decksat::cli {

Options question_options() {
  return {
      {"order", "N", "symbols on a card: a number, or a range such as 5..9, 44.. or ..9", 'n'},
      {"cards", "C", "cards in the deck: a number or a range", 'c'},
      {"symbols", "L", "symbols in the deck: a number or a range", 'l'},
      {"multiplicity", "A..B", "every symbol is on this many cards"},
      {"profile", "M:K,...", "K symbols are on M cards each, and there are no others"},
      {"symmetric", "", "all symbols have the same multiplicity"},
      {"not-symmetric", "", "multiplicities differ"},
      {"paired", "", "any two symbols share a card"},
      {"not-paired", "", "some two symbols share no card"},
      {"maximal", "", "no card of existing symbols can be added"},
      {"not-maximal", "", "some card of existing symbols can be added"},
      {"automorphism", "K", "the deck has an automorphism of order exactly K"},
      {"group", "GENERATORS",
       "these permutations of the cards, such as '(1,2,3)(4,5,6),(1,4)', or those in this file, "
       "are automorphisms; needs one value of -c"},
  };
}

api::Question read_question(const Arguments& arguments) {
  const auto required = [&](const std::string& property) {
    return arguments.has(property) ? std::optional(true) : std::nullopt;
  };
  api::Question question{.order = arguments.range("order"),
                         .cards = arguments.range("cards"),
                         .symbols = arguments.range("symbols"),
                         .multiplicity = arguments.range("multiplicity"),
                         .symmetric = required("symmetric"),
                         .paired = required("paired"),
                         .maximal = required("maximal"),
                         .automorphism = arguments.count("automorphism").value_or(1),
                         .not_symmetric = arguments.has("not-symmetric"),
                         .not_paired = arguments.has("not-paired"),
                         .not_maximal = arguments.has("not-maximal"),
                         .group = arguments.text("group")};
  if (const auto text = arguments.text("profile")) question.profile = api::parse_profile(*text);
  if (const auto file = arguments.text("extend"))
    question.extend = read_unfinished_cards(arguments, *file);
  return question;
}

Options extend_options() {
  return Options{{"extend", "DECK", "the deck contains these cards; ? is any symbol"}} +
         file_options();
}

Options encoding_options() {
  return {
      {"encoding",
       "NAME",
       "of the formula; see 'encode --list'",
       0,
       {"incidence", "anchored", "orbits"}},
      {"cardinality", "NAME", "how the formula counts", 0, {"totalizer", "sequential", "network"}}};
}

Option set_method_option() {
  return {.name = "method",
          .value = "METHOD",
          .help =
              "search leaves out constructions, cited results and all but the basic counting "
              "rules (default: auto)",
          .choices = {"auto", "search"}};
}

Option method_option() {
  Option option = set_method_option();
  option.help = "cnf is basic counting and then CaDiCaL alone; " + option.help;
  option.choices.emplace_back("cnf");
  return option;
}

Option time_limit_option() {
  return {"time-limit", "S", "give up after S seconds"};
}

Option threads_option() {
  return {"threads", "T", "use T threads (default: the cores at hand)"};
}

Option seed_option() {
  return {"seed", "N", "seed of the random choices (default: 0)"};
}

Options effort_options() {
  return {
      time_limit_option(),
      threads_option(),
      seed_option(),
      {"certificate", "DIR",
       "write evidence that 'verify' checks; an interrupted run resumes from it"},
      {"shard", "I/N", "refute only part I of N of the cases (0 <= I < N); needs --certificate"}};
}

api::Options read_options(const Arguments& arguments) {
  constexpr int most_threads = 1024;
  api::Options options{
      .threads = static_cast<int>(
          arguments.count("threads", {1, most_threads}).value_or(api::available_cores())),
      .seed = static_cast<std::uint64_t>(arguments.count("seed").value_or(0)),
      .certificate = arguments.text("certificate"),
      .progress = show_progress,
      .remark = remark,
      .method = api::parse_method(arguments.text("method").value_or("auto"))};
  if (const auto seconds = arguments.number("time-limit")) {
    options.time_limit = std::max(0.0, *seconds - seconds_since_start());
  }
  if (const auto shard = arguments.text("shard")) options.shard = api::parse_shard(*shard);
  return options;
}

api::Options interruptible(const Arguments& arguments) {
  api::Options options = read_options(arguments);
  options.stop = interruption();
  return options;
}

Option json_option() {
  return {"json", "", "print the result as JSON"};
}

Exit show(const Arguments& arguments, const api::Output& output) {
  print(arguments.has("json") ? output.json() + "\n" : output.text());
  return exit_for(output);
}

Exit exit_for(const api::Output& output) {
  return static_cast<Exit>(output.outcome);
}

}  // namespace decksat::cli
