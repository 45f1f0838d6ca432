#include "cli/deck_io.hpp"

#include <format>

#include "cli/deck_text.hpp"
#include "cli/terminal.hpp"
#include "solver/analysis/deck_facts.hpp"
#include "support/error.hpp"
#include "support/files.hpp"
#include "support/text.hpp"

namespace decksat::cli {
namespace {

DeckFile read_with_remarks(const Arguments& arguments, const std::string& operand, bool blanks) {
  const ReadSettings settings{input_format_named(arguments.text("input-format").value_or("auto")),
                              blanks};
  DeckFile file = read_deck(read_file(operand, most_deck_bytes), source_name(operand), settings);
  for (const std::string& note : file.remarks) {
    remark(std::format("{}: {}", source_name(operand), note));
  }
  return file;
}

}  // namespace

std::string source_name(const std::string& operand) {
  return operand == "-" ? "standard input" : quote(operand);
}

Option input_format_option() {
  return {.name = "input-format",
          .value = "FORMAT",
          .help =
              "how to read a deck file (default: auto); plain takes every line as a card and every "
              "cell as a symbol, labelled skips the first column, transposed is a matrix with a "
              "row for each symbol",
          .choices = input_format_names()};
}

DeckFile read_deck_file(const Arguments& arguments, const std::string& operand) {
  return read_with_remarks(arguments, operand, false);
}

DeckFile read_deck_with_blanks(const Arguments& arguments, const std::string& operand) {
  DeckFile file = read_with_remarks(arguments, operand, true);
  for (std::size_t place = 0; place < file.named.deck.size(); ++place) {
    Card& card = file.named.deck[place];
    std::ranges::sort(card);
    if (const auto twice = std::ranges::adjacent_find(card); twice != card.end()) {
      throw Error(std::format("{}, line {}: the card has {} twice", source_name(operand),
                              file.lines[place], quote(file.named.names[index(*twice)].text)));
    }
  }
  return file;
}

Option names_option() {
  return {"names", "FILE", "name the symbols with the words in FILE, one a line"};
}

std::vector<SymbolName> read_names(const Arguments& arguments) {
  const auto path = arguments.text("names");
  if (!path) return {};
  std::vector<SymbolName> names =
      read_name_list(read_file(*path, most_deck_bytes), source_name(*path));
  for (const std::string& note : lookalike_remarks(names)) {
    remark(std::format("{}: {}", source_name(*path), note));
  }
  return names;
}

Option format_option() {
  return {.name = "format",
          .value = "FORMAT",
          .help = "print only the deck, in this format",
          .choices = deck_format_names()};
}

std::optional<DeckFormat> read_format(const Arguments& arguments) {
  const auto name = arguments.text("format");
  if (!name) return std::nullopt;
  if (arguments.has("json")) {
    throw Error("--json prints the whole result and --format only the deck; give one of them");
  }
  return deck_format_named(*name);
}

std::string describe_deck(const NamedDeck& named, const Stop& stop) {
  const DeckFacts facts = deck_facts(named.deck, stop, quick_maximality_steps);
  return write_listing(named) + "\n" + describe_facts(named, facts);
}

}  // namespace decksat::cli
