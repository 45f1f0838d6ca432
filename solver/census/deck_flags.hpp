#pragma once

#include "solver/census/flags.hpp"
#include "solver/census/least_types.hpp"

namespace decksat::census {

// The flags of whole decks: each card of the anchor's type, with each choice of stars for the tail.
// A cheap invariant ranks them, so that most decks are turned away without a canonical form.
class DeckFlags {
 public:
  // `tail` is the first symbol of the anchor whose star is filled last.
  DeckFlags(const exhaustive::Frame& frame, int tail);

  // The flag by which the search reaches a deck.
  Flag own() const { return own_; }
  // Whether no flag of the deck ranks above that.
  bool own_may_lead(const exhaustive::Position& deck, const LeastTypes& types);
  // Once that has held: the flags of the same rank, and the number of all.
  std::span<const Flag> leaders() const { return leaders_; }
  std::int64_t count() const { return count_; }

 private:
  void add_flags(Flag flag, SymbolSet choices, int symbols);

  int tail_multiplicity_;
  Flag own_;
  std::vector<Flag> leaders_;
  std::int64_t count_ = 0;
};

}  // namespace decksat::census
