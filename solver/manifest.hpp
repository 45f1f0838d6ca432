#pragma once

#include "solver/solve.hpp"
#include "support/json.hpp"

// What the manifest of a deck's certificate says.
namespace decksat {

json::object deck_claim(const Question& question);

// The answer's keys and, for a refutation, the names of the rules and the encoding it rests on.
json::object deck_findings(const Answer& answer, Method method);

}  // namespace decksat
