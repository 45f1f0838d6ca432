#pragma once

#include "decoder/certificate.hpp"
#include "solver/counting/rules.hpp"
#include "solver/solve.hpp"

namespace decksat::cnf {

// As climb_ladder, but after counting there is only CaDiCaL: a deck is a model, and a refutation is
// LRAT proofs of formulas that the checker can build again.
ProvedAnswer solve_by_formulas(const Question& question, counting::Rules rules,
                               const Effort& effort, const CertificateWriter* certificate,
                               std::int64_t most_ticks);

}  // namespace decksat::cnf
