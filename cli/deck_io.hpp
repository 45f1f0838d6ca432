#pragma once

#include <optional>
#include <string>

#include "cli/arguments.hpp"
#include "decksat/solve.hpp"

// How every command reads and shows decks. Read these options before a search, so that a fault in
// them loses no work.
namespace decksat::cli {

Option charset_option();
// How a deck's file is read: --input-format, --dual and --charset.
Options file_options();
// Those, and --names and --from.
Options deck_options();
// "-" is stdin.
api::Cards read_cards(const Arguments& arguments, const std::string& operand,
                      const api::Names& names = {});
// Here '?' is a blank.
api::Cards read_unfinished_cards(const Arguments& arguments, const std::string& operand);

// As --dual and --transpose say.
std::string write_cards(const Arguments& arguments, const api::Cards& cards,
                        std::string_view format);

api::Names read_names(const Arguments& arguments);

Option format_option();
// Nothing without --format. Refuses it beside --json.
std::optional<std::string> read_format(const Arguments& arguments);
// The same, but --dual alone asks for text.
std::optional<std::string> read_format_of_new_deck(const Arguments& arguments);

// --json, --format, --dual, and the options for names.
Options answer_options();
Exit show_answer(const Arguments& arguments, const api::Answer& answer);

}  // namespace decksat::cli
