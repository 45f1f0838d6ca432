#pragma once

#include <mutex>

#include "instances/question.hpp"
#include "solver/finding/found.hpp"
#include "solver/refuting/tree_maker.hpp"

namespace decksat::refuting {

// Holds the decks that the search of a cell meets against the question. The first that answers it
// fires the stop. Any thread may use the handlers.
class DeckWatch {
 public:
  DeckWatch(const Question& question, Cell cell, Stop stop);

  const DeckHandlers& handlers() const { return handlers_; }
  // Once no thread is using them. The checker has accepted it.
  const std::optional<Found>& found() const { return found_; }

 private:
  bool misses(const Deck& deck) const;
  void keep(std::optional<Witness> witness);
  void glimpse(const Deck& deck);
  format2::Record settle(const Deck& deck);

  Question question_;
  // Without the conditions that ask for a mapping.
  Question direct_;
  Stop stop_;
  DeckHandlers handlers_;
  std::mutex mutex_;
  std::optional<Found> found_;
};

}  // namespace decksat::refuting
