#pragma once

#include "encoder/dimacs.hpp"
#include "solver/solve.hpp"

namespace decksat {

// Builds the formula again from the file's header, and checks the LRAT proof against that. The
// answer is "impossible", with a certificate if the effort names a folder. A proof that fails, or
// is of another formula, is an Error that names `source`. May throw Stopped.
Answer accept_outside_proof(const DimacsFile& file, std::FILE* proof, std::string_view source,
                            const Effort& effort);

}  // namespace decksat
