#pragma once

#include <optional>

#include "solver/census/part.hpp"
#include "solver/exhaustive/branch.hpp"

namespace decksat::census {

// A cube has too many next cards.
struct TooWide {};

// Rejecting isomorphs pays only while most cubes lead to decks. So where it can, this goes through
// a cube's completions first, and branches on the cards that they have. One thread's own.
class Lookahead {
 public:
  explicit Lookahead(Meter meter) : meter_(std::move(meter)) {}

  // The search's branch, less cards that are in no deck of the frame.
  exhaustive::Branch branch_of(exhaustive::Position& position);

 private:
  // How cubes with one number of cards have fared. After failures some sit out.
  struct Record {
    std::int64_t branches = 0;
    std::int64_t children = 0;
    int failures = 0;
    int sitting_out = 0;

    void note(bool has_paid);
  };

  // The least of each class of alike cards that is in a completion; nothing if that is too costly.
  std::optional<Keys> live_cards(const exhaustive::Position& position, Record& record) const;

  Meter meter_;
  std::array<Record, CardSet::capacity> records_;
};

}  // namespace decksat::census
