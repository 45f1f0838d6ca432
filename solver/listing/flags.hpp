#pragma once

#include "solver/search/symmetries.hpp"

// A flag is a set of symbols whose stars a plan could have filled first. A search meets a structure
// through each of its flags, and keeps it only if that flag is like the canonical one.
namespace decksat::listing {

// Whether an automorphism takes `last` to the canonical one among the rivals, which include it.
bool is_canonical_star(search::Symmetries& symmetries, int last, SymbolSet rivals);

// For a whole deck, in which no card has a greater type than the first. If `own` is like its
// canonical flag, the number of all its flags; otherwise 0.
std::int64_t flags_if_canonical(const search::PartialDeck& deck, search::Symmetries& symmetries,
                                SymbolSet own, bool is_triangle);

}  // namespace decksat::listing
