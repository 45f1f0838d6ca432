#include "solver/sat/trace_variables.hpp"

#include <cstdlib>
#include <format>

#include "support/error.hpp"

namespace decksat {

void require_no_trace_variable() {
  for (const char* const name :
       {"CADICAL_API_TRACE", "CADICALAPITRACE", "CADICAL_LIDRUP_TRACE", "CADICALLIDRUPTRACE"}) {
    if (std::getenv(name) != nullptr) {
      throw Error(std::format(
          "the environment variable {} would make CaDiCaL abort this process; unset it first",
          name));
    }
  }
}

}  // namespace decksat
