#pragma once

#include <optional>
#include <string>

#include "cli/arguments.hpp"
#include "decksat/solve.hpp"

// How every command reads and shows decks. Read these options before a search, so that a fault in
// them loses no work.
namespace decksat::cli {

Option input_format_option();
// Reads a DECK operand ("-" is stdin) as --input-format and --dual say.
api::Cards read_cards(const Arguments& arguments, const std::string& operand, bool blanks = false);

Option dual_option();
// As --dual and --transpose say.
std::string write_cards(const Arguments& arguments, const api::Cards& cards,
                        std::string_view format);

Option names_option();
api::Names read_names(const Arguments& arguments);

Option format_option();
// Nothing without --format. Refuses it beside --json.
std::optional<std::string> read_format(const Arguments& arguments);
// The same, but --dual alone asks for text.
std::optional<std::string> read_format_of_new_deck(const Arguments& arguments);

// --json, --format, --dual and --names.
Options answer_options();
Exit show_answer(const Arguments& arguments, const api::Answer& answer);

}  // namespace decksat::cli
