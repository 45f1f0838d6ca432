#pragma once

#include "decoder/certificate.hpp"
#include "solver/solve.hpp"
#include "support/json.hpp"

// What the manifest of a deck's certificate says.
namespace decksat {

json::object deck_claim(const Question& question);

// The answer's keys and, for a refutation, what the checker needs.
json::object deck_findings(const ProvedAnswer& answer);

// Adds the version of the format that the findings are in, and of the programs that made them.
void publish(CertificateWriter& certificate, json::object findings);

}  // namespace decksat
