#pragma once

#include <optional>

#include "solver/exhaustive/position.hpp"
#include "solver/symmetry/canonical_cards.hpp"

namespace decksat::census {

// A card and some of its symbols: an anchor, and the stars that were filled last.
struct Flag {
  int card = 0;
  SymbolSet symbols;

  bool operator==(const Flag&) const = default;
};

// The symmetries of one partial deck, worked out only as far as they are needed.
class Symmetries {
 public:
  // `kinds` is by symbol.
  Symmetries(const exhaustive::Position& position, std::span<const int> kinds);

  const ExactCards& form();
  ExactCards form_with(Flag flag);
  // Whether an automorphism takes `own` to the one of `flags` that is chosen alike in all
  // isomorphic partial decks.
  bool is_canonical(Flag own, std::span<const Flag> flags);

 private:
  std::pair<std::uint64_t, std::uint64_t> colour_of(Flag flag) const;

  const exhaustive::Position& position_;
  int cards_;
  std::span<const int> kinds_;
  CardColours colours_;
  std::optional<ExactCards> form_;
};

}  // namespace decksat::census
