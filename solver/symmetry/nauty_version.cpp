#include "solver/symmetry/nauty_version.hpp"

#include <nauty/nauty.h>

namespace decksat {

std::string nauty_version() {
  const std::string with_word_size = NAUTYVERSION;
  return with_word_size.substr(0, with_word_size.find(' '));
}

}  // namespace decksat
