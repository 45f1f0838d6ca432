#include "operations/printing/run.hpp"
#include "support/error.hpp"

namespace decksat::operations {

api::Output run_print(Call& /*call*/) {
  throw Error(
      "cannot print, as this build is without the drawing libraries: install cairo, pango, "
      "librsvg and the others of environment.yml, and build again");
}

api::Output run_set_print(Call& call) {
  return run_print(call);
}

}  // namespace decksat::operations
