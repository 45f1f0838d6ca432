#pragma once

namespace decksat {

// CaDiCaL's constructor opens the files that CADICAL_API_TRACE and CADICAL_LIDRUP_TRACE name, and
// aborts if it cannot or if a second solver exists. No call turns that off. So if one of them is
// set, `environ` points to a copy without them for as long as this object lives. The host's own
// list is never written to. Only one may exist at a time.
class TraceVariablesHidden {
 public:
  TraceVariablesHidden();
  ~TraceVariablesHidden();
  TraceVariablesHidden(const TraceVariablesHidden&) = delete;
  TraceVariablesHidden& operator=(const TraceVariablesHidden&) = delete;

 private:
  // Null if there was nothing to hide.
  char** hosts_ = nullptr;
};

}  // namespace decksat
