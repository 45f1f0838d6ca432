#pragma once

#include <cstdint>

#include "decoder/certificate.hpp"
#include "solver/counting/rules.hpp"
#include "solver/solve.hpp"

namespace decksat {

// The ladder, without a manifest: proofs go into the certificate, unless that is null. After about
// `most_ticks` of search (see Meter) the answer is "unknown".
ProvedAnswer climb_ladder(const Question& question, Method method, const Effort& effort,
                          const CertificateWriter* certificate,
                          std::int64_t most_ticks = Range::unbounded);

}  // namespace decksat
