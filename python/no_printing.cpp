#include "python/operations.hpp"
#include "support/error.hpp"

namespace decksat::python {

api::Output print_deck(const Keywords& /*given*/) {
  throw Error(
      "cannot print, as this build is without the drawing libraries: install cairo, pango, "
      "gdk-pixbuf and librsvg, and build again");
}

api::Output print_set_cards(const Keywords& given) {
  return print_deck(given);
}

}  // namespace decksat::python
