#pragma once

#include <optional>

#include "instances/answer.hpp"
#include "instances/question.hpp"
#include "support/stop.hpp"

namespace decksat {

// The sum of all multiplicities, which is cards * order. A huge sum is cut down to one that still
// fits no deck.
std::int64_t incidences_of(const Profile& profile);

// False if the three numbers alone show that no deck in the cell answers the question.
bool cell_may_fit(Cell cell, const Question& question);

// The deck as an answer to the question, accepted by the checker: with an automorphism if one is
// asked for, and rearranged to start with the given cards. Requires a valid deck. Both searches are
// bounded, so a deck that fits may be passed over. Nothing if `stop` fires.
std::optional<Witness> fit_to_question(const Deck& deck, const Question& question,
                                       const Stop& stop);
// The same by CaDiCaL, which passes over no mapping. Requires a deck that meets the conditions that
// ask for none. Throws Stopped.
std::optional<Witness> fit_by_formula(const Deck& deck, const Question& question, const Stop& stop);

}  // namespace decksat
