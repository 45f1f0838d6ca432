#pragma once

#include <optional>
#include <set>

#include "instances/answer.hpp"
#include "instances/question.hpp"
#include "solver/census/counts.hpp"
#include "solver/search/partial_deck.hpp"
#include "support/stop.hpp"

namespace decksat::census {

// Decides which decks of one cell are to be listed, and has them checked.
class QuestionFilter {
 public:
  QuestionFilter(const Question& question, Cell cell, Range group_order);

  // For a deck that answers the question, but whose class may have been met. It is remembered.
  struct Meeting {
    bool is_new = false;
    std::optional<DeckClass> listed;
  };
  Meeting meet(const Witness& witness, const Stop& stop);

  // For a deck of the complete search, which gives each class once and knows nothing of the
  // question's conditions. Any thread may call it.
  std::optional<DeckClass> take(const search::PartialDeck& whole, std::int64_t automorphisms,
                                const Stop& stop) const;

 private:
  void require_answer(const Witness& witness, const Stop& stop) const;

  Question question_;
  // Without the conditions that take a search.
  Question direct_;
  Range group_order_;
  // By the order of the group: the hashes of canonical forms.
  std::map<std::int64_t, std::set<std::string>> met_;
};

}  // namespace decksat::census
