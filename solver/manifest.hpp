#pragma once

#include "decoder/certificate.hpp"
#include "solver/solve.hpp"
#include "support/json.hpp"

// What the manifest of a deck's certificate says.
namespace decksat {

json::object deck_claim(const Question& question);

// The answer's keys and, for a refutation, what the certificate's version needs to check it.
json::object deck_findings(const CertificateWriter& certificate, const ProvedAnswer& answer,
                           Method method);

// Adds the versions of the programs that made it.
void publish(CertificateWriter& certificate, json::object findings);

}  // namespace decksat
