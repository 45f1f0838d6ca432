#pragma once

#include <map>
#include <optional>
#include <string>

#include "api/wording/violations.hpp"
#include "solver/analysis/deck_facts.hpp"
#include "solver/symmetry/isomorphism.hpp"

namespace decksat::wording {

// All that `check` knows of a file's cards so far. It learns the members in this order.
struct Findings {
  Violations violations;
  // Of a valid deck.
  std::optional<DeckFacts> facts;
  std::map<Profile, int> card_types;
  bool group_was_sought = false;
  std::optional<AutomorphismGroup> group;
  std::optional<bool> resolvable;
  // Of other cards.
  std::optional<Repair> repair;
  // The repair's cards, if it has edits, and the names of the old symbols and the new.
  std::optional<NamedDeck> mended;
  std::vector<SymbolName> names;
  // Whether the user asked for the resulting deck.
  bool wants_repair = false;
};

json::object findings_to_json(const DeckFile& file, const Findings& findings);
std::string describe_findings(const DeckFile& file, const Findings& findings);

}  // namespace decksat::wording
