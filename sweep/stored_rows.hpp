#pragma once

#include "sweep/table.hpp"

namespace decksat::sweep {

// A stored line may have been edited, or copied in from a sweep of another question. These throw
// Error, which names the cell, before such a line is counted or shown.

// Checks what the line itself carries, such as a deck or a count.
void require_true_line(const Table& table, const Row& row, const Stop& stop);

// Checks that the line's record, or its certificate if that is there, is about this very cell. It
// does not verify the proof.
void require_own_proof(const Table& table, const Path& folder, const Row& row);

// The latter for a certificate alone. False also if its manifest is missing or unreadable.
bool has_own_certificate(const Table& table, const Path& folder, const Row& row);

}  // namespace decksat::sweep
