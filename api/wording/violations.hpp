#pragma once

#include <string>

#include "decoder/violations.hpp"
#include "formats/decks/deck_reader.hpp"
#include "solver/mending/repair.hpp"

// What is wrong with a file's cards and how to mend it, by card number (from 1), line and name.
namespace decksat::wording {

// "card 5 (line 7)".
std::string describe_card(const DeckFile& file, int card);

std::string describe_violation(const DeckFile& file, const Violations& all, const Violation& one);
// The verdict in a line, then the first few violations of each kind and a count of the rest.
std::string describe_violations(const DeckFile& file, const Violations& violations);
json::array violations_to_json(const DeckFile& file, const Violations& violations);

// `names` has the repair's new symbols too.
std::string describe_repair(const DeckFile& file, const Repair& repair,
                            const std::vector<SymbolName>& names);
json::array edits_to_json(const DeckFile& file, const Repair& repair,
                          const std::vector<SymbolName>& names);

}  // namespace decksat::wording
