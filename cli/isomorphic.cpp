#include <format>

#include "cli/common_options.hpp"
#include "cli/deck_io.hpp"
#include "cli/deck_text.hpp"
#include "cli/terminal.hpp"
#include "cli/violation_text.hpp"
#include "solver/symmetry/isomorphism.hpp"
#include "support/error.hpp"
#include "support/text.hpp"

namespace decksat::cli::isomorphic {
namespace {

NamedDeck read_sets(const Arguments& arguments, const std::string& operand) {
  DeckFile file = read_deck_file(arguments, operand);
  const Violations violations = find_violations(file.named.deck, 1);
  if (violations.none()) return std::move(file.named);
  const Violation& first = violations.listed.front();
  const std::string fault = describe_violation(file, violations, first);
  if (first.flaw == Flaw::repeated_symbol) {
    throw Error(std::format("{}: {}", source_name(operand), fault));
  }
  remark(std::format("{} is not a deck, as {}; it is compared all the same", source_name(operand),
                     fault));
  return std::move(file.named);
}

std::string difference(const Deck& left, const Deck& right) {
  if (cell_of(left) != cell_of(right)) {
    return std::format("the first has {}; the second has {}", describe_parameters(cell_of(left)),
                       describe_parameters(cell_of(right)));
  }
  if (profile_of(left) != profile_of(right)) {
    return std::format("their multiplicities differ: {} and {}", to_string(profile_of(left)),
                       to_string(profile_of(right)));
  }
  return count_card_types(left) == count_card_types(right) ? "their canonical forms differ"
                                                           : "their card types differ";
}

void print_mapping(const Isomorphism& mapping, const NamedDeck& from, const NamedDeck& to) {
  std::string text = "isomorphic\n\ncards:\n";
  for (std::size_t card = 0; card < mapping.cards.size(); ++card) {
    text += std::format("  {} -> {}\n", card + 1, mapping.cards[card] + 1);
  }
  text += "\nsymbols:\n";
  for (int symbol = 0; symbol < std::ssize(mapping.symbols); ++symbol) {
    text += std::format("  {} -> {}\n", write_card({Symbol{symbol}}, from.names),
                        write_card({mapping.symbols[symbol]}, to.names));
  }
  print(text);
}

void print_mapping_as_json(const Isomorphism& mapping, const NamedDeck& from, const NamedDeck& to) {
  json::array cards;
  for (std::size_t card = 0; card < mapping.cards.size(); ++card) {
    cards.emplace_back(json::array{card + 1, mapping.cards[card] + 1});
  }
  json::array symbols;
  for (std::size_t symbol = 0; symbol < mapping.symbols.size(); ++symbol) {
    symbols.emplace_back(json::array{to_json(from.names[symbol]),
                                     to_json(to.names[index(mapping.symbols[symbol])])});
  }
  print_json({{"isomorphic", true}, {"mapping", {{"cards", cards}, {"symbols", symbols}}}});
}

Exit report_no_mapping(const Arguments& arguments, bool proved, const std::string& reason) {
  if (arguments.has("json")) {
    print_json({{"isomorphic", proved ? json::value(false) : json::value()},
                {"mapping", nullptr},
                {"reason", reason}});
  } else {
    print(std::format("{}\n{}\n", proved ? "not isomorphic" : "unknown", reason));
  }
  return proved ? Exit::no : Exit::unknown;
}

Exit run(const Arguments& arguments) {
  const std::vector<std::string>& operands = arguments.operands();
  if (operands[0] == "-" && operands[1] == "-") throw Error("only one deck can come from stdin");
  const NamedDeck from = read_sets(arguments, operands[0]);
  const NamedDeck to = read_sets(arguments, operands[1]);
  std::optional<Isomorphism> mapping;
  try {
    mapping = find_isomorphism(from.deck, to.deck, read_stop(arguments));
  } catch (const Stopped& stopped) {
    return report_no_mapping(arguments, false, stopped.what());
  }
  if (!mapping) return report_no_mapping(arguments, true, difference(from.deck, to.deck));
  (arguments.has("json") ? print_mapping_as_json : print_mapping)(*mapping, from, to);
  return Exit::yes;
}

const Registration isomorphic_command(
    {.name = "isomorphic",
     .topic = Topic::decks,
     .summary = "Say whether two decks are the same but for names and order",
     .details =
         "If they are, it prints where each card and symbol of the first deck goes in the second. "
         "Exit 0 if they are isomorphic, 1 if not, and 3 at the time limit.",
     .operands = {"DECK", "DECK"},
     .options = {input_format_option(), time_limit_option(), json_option()},
     .examples = {{"isomorphic mine.csv theirs.json", "Is my deck theirs with other pictures?"}},
     .run = run});

}  // namespace
}  // namespace decksat::cli::isomorphic
