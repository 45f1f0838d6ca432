#include <boost/algorithm/string/split.hpp>
#include <format>
#include <span>

#include "cli/common_options.hpp"
#include "cli/deck_io.hpp"
#include "decksat/decks.hpp"
#include "decksat/front_end.hpp"

namespace decksat::cli::triple {
namespace {

// From numbers that start at 1, and ranges of them, to positions that start at 0.
std::vector<int> named_cards(const Arguments& arguments, int cards) {
  const std::vector<std::string>& operands = arguments.operands();
  std::vector<int> chosen;
  for (const std::string& operand : std::span(operands).subspan(1)) {
    std::vector<std::string> pieces;
    boost::algorithm::split(pieces, operand, [](char letter) { return letter == ','; });
    for (const std::string& piece : pieces) {
      const api::Range range = api::parse_range(piece, "CARD");
      const std::int64_t first = piece.starts_with("..") ? 1 : range.low;
      const std::int64_t last = range.high == api::Range::unbounded ? cards : range.high;
      if (first < 1 || first > last || last > cards) {
        throw Error(
            std::format("there is no card {}; they are numbered 1..{}", api::quote(piece), cards));
      }
      for (auto card = static_cast<int>(first); card <= last; ++card) chosen.push_back(card - 1);
    }
  }
  return chosen;
}

Exit run(const Arguments& arguments) {
  const api::Cards cards = read_cards(arguments, arguments.operands()[0], read_names(arguments));
  return show(arguments, api::triple(cards, named_cards(arguments, cards.size()),
                                     arguments.count("deal"), read_options(arguments))
                             .output);
}

const Registration triple_command(
    {.name = "triple",
     .topic = Topic::decks,
     .summary = "List the triples with a common symbol among chosen cards",
     .details =
         "One way to play lays out nine cards and asks for three with a common symbol. A CARD is "
         "a position in the file, from 1, or a range such as 1..9; with none, all cards are "
         "chosen. Exit 0 if there is a triple, and 1 if not.",
     .operands = {"DECK", "[CARD...]"},
     .options = deck_options() + Options{{"deal", "K", "lay out K of the chosen cards at random"},
                                         seed_option(),
                                         json_option()},
     .examples = {{"triple dobble.json 1..8 20", "The triples among nine given cards."},
                  {"triple dobble.json --deal 9 --seed 4", "Deal nine cards and solve them."}},
     .run = run});

}  // namespace
}  // namespace decksat::cli::triple
