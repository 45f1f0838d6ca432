#include "solver/sat/trace_variables.hpp"

#include <unistd.h>

#include <set>
#include <string_view>
#include <utility>
#include <vector>

namespace decksat {
namespace {

// Each also has a spelling without underscores.
bool asks_for_trace(std::string_view setting) {
  const std::string_view name = setting.substr(0, setting.find('='));
  return name.starts_with("CADICAL") && name.ends_with("TRACE");
}

}  // namespace

TraceVariablesHidden::TraceVariablesHidden() {
  std::vector<char*> shown;
  for (char** entry = environ; entry != nullptr && *entry != nullptr; ++entry)
    shown.push_back(*entry);
  if (std::erase_if(shown, asks_for_trace) == 0) return;
  shown.push_back(nullptr);
  // Kept for good, as a getenv on another thread may still be reading one.
  static std::set<std::vector<char*>> copies;
  // NOLINTNEXTLINE(cppcoreguidelines-pro-type-const-cast): only getenv uses it
  hosts_ = std::exchange(environ, const_cast<char**>(copies.insert(shown).first->data()));
}

TraceVariablesHidden::~TraceVariablesHidden() {
  if (hosts_ != nullptr) environ = hosts_;
}

}  // namespace decksat
