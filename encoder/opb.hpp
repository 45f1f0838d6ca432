#pragma once

#include <string>

#include "encoder/cnf.hpp"

namespace decksat {

// The clauses and native counts as linear constraints, in the format of the pseudo-Boolean
// competitions. `comments` are whole lines that start with '*'.
std::string linear_constraints(const Cnf& cnf, std::string_view comments);

}  // namespace decksat
