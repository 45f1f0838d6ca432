#pragma once

#include "operations/call.hpp"

// Loading the drawing libraries takes longer than many a solve, and a build may lack them. So each
// program links either run.cpp, which draws, or absent.cpp, which says that it cannot.
namespace decksat::operations {

api::Output run_print(Call& call);
api::Output run_set_print(Call& call);

}  // namespace decksat::operations
