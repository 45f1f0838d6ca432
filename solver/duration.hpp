#pragma once

#include <string>

namespace decksat {

// "roughly 3 minutes", in the largest unit of which there are two.
std::string duration_in_words(double seconds);

}  // namespace decksat
