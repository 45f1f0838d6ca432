#pragma once

#include "solver/census/stored/inspection.hpp"

namespace decksat::census {

// The parts of a census of version 1 neither say whose they are nor carry a checksum. So this holds
// them to all that their content shows:
//
//   - each part has the cells of the question, and only classes that the question allows;
//   - each stored deck is what its line says, no class occurs twice, and the counts are theirs;
//   - over all shards, the two counts of each cell's labelled decks agree;
//   - the cells are counted again: those of small orders always, the others as far as a few seconds
//     go, and all of them if a part looks like one of another question.
//
// Throws Error, which names the file, if a check fails. May throw Stopped, but the time limit does
// not cut short the check of a small census.
void check_version_1(const Folder& folder, const ChosenSplits& chosen, const Effort& effort);

}  // namespace decksat::census
