#pragma once

namespace decksat {

// `sat` is --method search, by the name that stored files keep. It leaves out constructions, cited
// results, Bruck-Ryser and the further counting rules.
// `cnf` also leaves out every search but CaDiCaL.
enum class Method { automatic, sat, cnf };

}  // namespace decksat
