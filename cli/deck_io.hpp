#pragma once

#include <optional>
#include <string>
#include <vector>

#include "cli/arguments.hpp"
#include "formats/deck_reader.hpp"
#include "formats/deck_writer.hpp"
#include "formats/names.hpp"
#include "support/stop.hpp"

// How every command reads and shows decks. instances/formats/ adds with_names(deck, names),
// to_json(named) and write_deck(named, format).
namespace decksat::cli {

// What messages call a file operand.
std::string source_name(const std::string& operand);

Option input_format_option();
// Reads a DECK operand ("-" is stdin) as --input-format says. Tells on stderr how a doubtful file
// was taken, and of names that are nearly the same. The cards may break any axiom.
DeckFile read_deck_file(const Arguments& arguments, const std::string& operand);
// The same, but '?' is a blank and is left out of its card. The cards are sorted.
DeckFile read_deck_with_blanks(const Arguments& arguments, const std::string& operand);

Option names_option();
// The words of --names; none without that option. Pass them to with_names.
std::vector<SymbolName> read_names(const Arguments& arguments);

Option format_option();
// Nothing without --format. Refuses it beside --json.
std::optional<DeckFormat> read_format(const Arguments& arguments);

// A valid deck for people: a heading, aligned cards, then its properties. The reader finds it
// among other text. Maximality gets a fixed number of steps, unless `stop` fires first.
std::string describe_deck(const NamedDeck& named, const Stop& stop = {});

}  // namespace decksat::cli
