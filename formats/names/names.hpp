#pragma once

#include <string>
#include <vector>

#include "instances/named_deck.hpp"

namespace decksat {

// Symbol i keeps the name given[i]. The others take the `words` that are not given already; too
// few of those is an Error. Without words they get the least whole numbers from `first` that no
// name reads as.
NamedDeck with_names(Deck deck, const std::vector<SymbolName>& words = {},
                     const std::vector<SymbolName>& given = {}, int first = 0);

// The same cards, with the symbols that are on none of them left out.
NamedDeck without_unused_symbols(NamedDeck named);

// The same for names that differ only in letter case, spacing or Unicode normal form.
std::string lookalike_key(std::string_view name);

// A sentence for each of the first few pairs of names with the same lookalike_key.
std::vector<std::string> lookalike_remarks(const std::vector<SymbolName>& names);

}  // namespace decksat
