#pragma once

namespace decksat {

// CaDiCaL's constructor opens the files that CADICAL_API_TRACE and CADICAL_LIDRUP_TRACE name, and
// aborts if it cannot, or if a second solver exists. No call turns that off, and the environment
// belongs to the host. So this throws Error if such a variable is set.
void require_no_trace_variable();

}  // namespace decksat
