#pragma once

#include <cstdint>
#include <map>

namespace decksat::census {

// Counts labelled decks with a flag in two ways: from all that the search met, and from the classes
// that it kept. A structure with g automorphisms has c! / g labellings.
struct Balance {
  // By g: the structures met, less the flags of the classes kept.
  std::map<std::int64_t, std::int64_t> excess;

  void operator+=(const Balance& other);
  bool holds() const;
};

}  // namespace decksat::census
