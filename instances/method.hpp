#pragma once

namespace decksat {

// `search` leaves out constructions, cited results, Bruck-Ryser and the further counting rules.
// Stored files call it "sat". `cnf` also leaves out every search but CaDiCaL.
enum class Method { automatic, search, cnf };

}  // namespace decksat
