#include <format>

#include "cli/common_options.hpp"
#include "cli/deck_io.hpp"
#include "cli/terminal.hpp"
#include "constructions/table.hpp"
#include "decoder/deck_checker.hpp"
#include "support/error.hpp"
#include "support/text.hpp"

namespace decksat::cli {
namespace {

void list_constructions(bool as_json) {
  for (const Construction& construction : constructions()) {
    if (as_json) {
      print_json({{"name", construction.name},
                  {"numbers", json::value_from(construction.parameters)},
                  {"summary", construction.summary},
                  {"domain", construction.domain}});
    } else {
      const std::string usage = construction.name + " " + join(construction.parameters, " ");
      const std::string text = construction.summary + ". " + construction.domain + ".";
      print(std::format("{:<20}{}\n", usage, wrap(text, 78, 20)));
    }
  }
}

Deck checked_construction(const std::vector<std::string>& operands) {
  const Construction& construction = construction_named(operands.front());
  std::vector<std::int64_t> numbers;
  for (const std::string& operand : std::span(operands).subspan(1)) {
    numbers.push_back(parse_count(operand, construction.name));
  }
  Deck deck = renumbered(construction.build(blueprint_for(construction, numbers).numbers));
  if (const auto fault = broken_axiom(deck)) {
    throw InternalError(std::format("{} made no deck: {}", construction.name, *fault));
  }
  return deck;
}

Exit run_construct(const Arguments& arguments) {
  const std::optional<DeckFormat> format = read_format(arguments);
  if (arguments.has("list")) {
    if (!arguments.operands().empty() || format || arguments.has("names")) {
      throw Error("--list takes no construction, --format or --names");
    }
    list_constructions(arguments.has("json"));
    return Exit::yes;
  }
  if (arguments.operands().empty()) {
    throw Error("construct needs the name of a construction; construct --list shows them");
  }
  const std::vector<SymbolName> words = read_names(arguments);
  const NamedDeck named = with_names(checked_construction(arguments.operands()), words);
  if (arguments.has("json")) {
    print_json({{"parameters", to_json(cell_of(named.deck))}, {"deck", to_json(named)}});
  } else {
    print(format ? write_deck(named, *format) : describe_deck(named));
  }
  return Exit::yes;
}

const Registration construct_command({
    .name = "construct",
    .topic = Topic::decks,
    .summary = "Build a deck by a named construction",
    .details = "Each construction takes one or two numbers; --list shows them. N is the order, the "
               "number of symbols on a card. The deck is checked before it is printed. To have a "
               "construction picked for you, use solve.",
    .operands = {"[NAME]", "[NUMBER...]"},
    .options = {{"list", "", "list the constructions and the numbers that they take"},
                names_option(),
                format_option(),
                json_option()},
    .examples = {{"construct --list", "what there is"},
                 {"construct plane 8", "the full Dobble deck of 57 cards"},
                 {"construct grid 7", "18 cards of 7 symbols, from arithmetic mod 6"},
                 {"construct transversal 7 5 --format csv", "20 cards with 46 symbols, as CSV"}},
    .run = run_construct,
});

}  // namespace
}  // namespace decksat::cli
