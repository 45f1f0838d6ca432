#include "solver/refuting/deck_watch.hpp"

#include "decoder/deck_checker.hpp"
#include "solver/finding/fit.hpp"
#include "support/error.hpp"

namespace decksat::refuting {

DeckWatch::DeckWatch(const Question& question, Cell cell, Stop stop)
    : question_(question.at(cell)),
      direct_(question_),
      stop_(std::move(stop)),
      handlers_{std::bind_front(&DeckWatch::glimpse, this),
                std::bind_front(&DeckWatch::settle, this)} {
  direct_.automorphism = 1;
  direct_.given.clear();
}

bool DeckWatch::misses(const Deck& deck) const {
  return unmet_condition({deck}, direct_, stop_).has_value();
}

void DeckWatch::keep(std::optional<Witness> witness) {
  if (!witness) return;
  if (const auto fault = unmet_condition(*witness, question_, stop_))
    throw InternalError("a deck of the complete search is wrong: " + *fault);
  const std::scoped_lock lock(mutex_);
  if (!found_) found_ = {std::move(*witness), "The complete search found this deck."};
  stop_.request();
  stop_.check();
}

void DeckWatch::glimpse(const Deck& deck) {
  if (misses(deck)) return;
  const Deck tidy = renumbered(deck);
  keep(question_ == direct_ ? Witness{tidy} : fit_to_question(tidy, question_, stop_));
}

// Fitting a deck is quick but may miss a mapping, so CaDiCaL has the last word.
format2::Record DeckWatch::settle(const Deck& deck) {
  if (misses(deck)) return format2::Record::miss;
  glimpse(deck);
  keep(fit_by_formula(deck, question_, stop_));
  return format2::Record::formula;
}

}  // namespace decksat::refuting
