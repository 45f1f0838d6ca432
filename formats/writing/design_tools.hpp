#pragma once

#include <string>

#include "instances/deck.hpp"

namespace decksat::formats {

// For GAP's package DESIGN: a block for each row, of points that are numbered from 1.
std::string write_gap_design(const Deck& rows);

// For nauty: a vertex for each row, and then one for each point, which is joined to its rows.
std::string write_graph6(const Deck& rows);

}  // namespace decksat::formats
