#include "solver/census/sieve.hpp"

#include "decoder/deck_checker.hpp"
#include "instances/small_sets.hpp"
#include "solver/finding/fit.hpp"
#include "solver/symmetry/isomorphism.hpp"
#include "support/decimal.hpp"
#include "support/error.hpp"
#include "support/files.hpp"

namespace decksat::census {
namespace {

std::string hash_of_class(const CanonicalForm& form) {
  return sha256(json::serialize(decksat::to_json(form.deck)));
}

// Says what addable_card does, many times faster, for a deck within the limits of the search.
class AddableCardSearch {
 public:
  explicit AddableCardSearch(const Deck& deck) {
    for (int card = 0; card < std::ssize(deck); ++card) {
      for (const Symbol symbol : deck[card]) cards_[card] |= SymbolSet::only(index(symbol));
      for (const int symbol : cards_[card]) {
        stars_[symbol] |= CardSet::only(card);
        aligned_[symbol] |= cards_[card];
      }
    }
  }

  // Whether so many of the usable symbols have stars that partition the unmet cards.
  bool finds(int symbols, CardSet unmet, SymbolSet usable) const {
    if (symbols == 0 || unmet.empty()) return symbols == 0 && unmet.empty();
    if (2 * symbols > unmet.size()) return false;
    SymbolSet fewest = usable;
    for (const int card : unmet) {
      if ((cards_[card] & usable).size() < fewest.size()) fewest = cards_[card] & usable;
    }
    for (const int symbol : fewest) {
      if (finds(symbols - 1, unmet - stars_[symbol], usable - aligned_[symbol])) return true;
    }
    return false;
  }

 private:
  std::array<SymbolSet, CardSet::capacity> cards_;
  std::array<CardSet, SymbolSet::capacity> stars_;
  std::array<SymbolSet, SymbolSet::capacity> aligned_;
};

}  // namespace

Sieve::Sieve(const Question& question, Cell cell, Range group_order)
    : question_(question.at(cell)), direct_(question_), group_order_(group_order) {
  direct_.maximal = {};
  direct_.automorphism = 1;
  direct_.given.clear();
}

void Sieve::require_answer(const Witness& witness, const Stop& stop) const {
  if (const auto fault = unmet_condition(witness, question_, stop))
    throw InternalError("a listed deck is wrong: " + *fault);
}

Sieve::Meeting Sieve::meet(const Witness& witness, const Stop& stop) {
  const CanonicalForm form = canonical_form(witness.deck, stop);
  const std::int64_t automorphisms = saturated(form.group.order);
  if (!met_[automorphisms].insert(hash_of_class(form)).second) return {};
  require_answer(witness, stop);
  if (!group_order_.contains(automorphisms)) return {true};
  return {true, DeckClass{question_.given.empty() ? renumbered(witness.deck) : witness.deck,
                          !addable_card(witness.deck, stop), form.group.order}};
}

std::optional<DeckClass> Sieve::sift(const Deck& deck, std::int64_t automorphisms,
                                     const Stop& stop) const {
  if (!group_order_.contains(automorphisms) || automorphisms % question_.automorphism != 0)
    return std::nullopt;
  if (const auto alike = met_.find(automorphisms);
      alike != met_.end() && alike->second.contains(hash_of_class(canonical_form(deck, stop))))
    return std::nullopt;
  Witness witness{renumbered(deck)};
  if (unmet_condition(witness, direct_, stop)) {
    if (const auto fault = broken_axiom(witness.deck, stop))
      throw InternalError("a listed deck is wrong: " + *fault);
    return std::nullopt;
  }
  const Cell cell = cell_of(deck);
  const bool maximal =
      !AddableCardSearch(witness.deck)
           .finds(cell.order, CardSet::first(cell.cards), SymbolSet::first(cell.symbols));
  if (!question_.maximal.allows(maximal)) return std::nullopt;
  if (question_.automorphism != 1 || !question_.given.empty()) {
    auto mapped = fit_to_question(witness.deck, question_, stop);
    if (!mapped) mapped = fit_by_formula(witness.deck, question_, stop);
    if (!mapped) return std::nullopt;
    witness = std::move(*mapped);
  }
  if (question_ != direct_) require_answer(witness, stop);
  return DeckClass{std::move(witness.deck), maximal, std::to_string(automorphisms)};
}

}  // namespace decksat::census
