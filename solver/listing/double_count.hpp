#pragma once

#include <cstdint>
#include <map>

namespace decksat::listing {

// Counts labelled decks with a flag in two ways: from all that the search met, and from the classes
// that it kept. A structure with g automorphisms has c! / g labellings.
struct DoubleCount {
  // By g: the structures met, less the flags of the classes kept.
  std::map<std::int64_t, std::int64_t> excess;

  void operator+=(const DoubleCount& other);
  bool holds() const;
};

}  // namespace decksat::listing
