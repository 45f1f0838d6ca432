#pragma once

#include <memory>

#include "solver/exhaustive/position.hpp"
#include "solver/meter.hpp"

namespace decksat::exhaustive {

struct EndgameTables;

// The last levels of the search, where rejecting isomorphs no longer pays. It lists the cards that
// can follow a cube once, and then looks for a clique among them, with bit sets. One thread's own.
class Endgame {
 public:
  enum class Outcome { no_deck, deck, too_large, out_of_steps };

  Endgame();
  ~Endgame();
  Endgame(const Endgame&) = delete;
  Endgame& operator=(const Endgame&) = delete;

  Outcome play(const Position& position, std::int64_t most_ticks, const Meter& meter);
  // After the outcome `deck`: all its cards.
  const Cube& deck() const;

 private:
  std::unique_ptr<EndgameTables> tables_;
};

}  // namespace decksat::exhaustive
