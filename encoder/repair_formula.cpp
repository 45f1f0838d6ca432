// The axioms of a deck over a matrix of cards and symbols, with a bound on the distance from the
// given cards. Nothing breaks symmetry, so no repair is lost.
#include "encoder/repair_formula.hpp"

#include <algorithm>

#include "encoder/cardinality.hpp"

namespace decksat {
namespace {

// A suggestion is not worth gigabytes.
constexpr std::int64_t most_repair_literals = 12'000'000;

// A new symbol goes on two cards, so it takes two edits; and an old one that fell out of use
// would serve as well, so more symbols than any such deck has are never needed.
int symbols_for_repair(const Deck& broken, int order, int edits) {
  const std::int64_t cards = std::ssize(broken);
  const bool has_full_star = cards >= (order * order) - (2 * order) + 2;
  const std::int64_t most = has_full_star ? delta(order) : cards * order / 2;
  const int old = symbol_count(broken);
  return static_cast<int>(std::clamp<std::int64_t>(most, old, old + (edits / 2)));
}

}  // namespace

RepairFormula::RepairFormula(const Deck& broken, int order, const std::vector<bool>& editable,
                             int edits, const Stop& stop)
    : cnf_(stop, most_repair_literals),
      sets_(broken),
      carries_(broken.size()),
      symbols_(symbols_for_repair(broken, order, edits)),
      fixed_(symbols_) {
  for (Card& card : sets_) {
    std::ranges::sort(card);
    card.erase(std::ranges::unique(card).begin(), card.end());
  }
  for (std::size_t card = 0; card < broken.size(); ++card) {
    if (editable[card]) continue;
    for (const Symbol symbol : sets_[card]) ++fixed_[index(symbol)];
  }
  for (std::size_t card = 0; card < broken.size(); ++card) {
    if (!editable[card]) continue;
    stop.check();
    editable_.push_back(static_cast<int>(card));
    // No symbol is on more than `order` cards, which in a large deck rules out nearly all.
    for (const int fixed : fixed_)
      carries_[card].push_back(fixed < order ? cnf_.new_variable() : never);
    Lits open = carries_[card];
    std::erase(open, never);
    require_count(cnf_, open, Range::only(order));
  }
  for (int card = 0; card < std::ssize(broken); ++card) {
    for (int other = 0; other < std::ssize(broken) && editable[card]; ++other) {
      stop.check();
      if (other > card || !editable[other]) require_one_shared(card, other);
    }
  }
  require_multiplicities(order);
  limit_edits(broken, order, edits);
}

void RepairFormula::require_one_shared(int open_card, int other) {
  const Lits& row = carries_[open_card];
  Lits shared;
  if (carries_[other].empty()) {
    for (const Symbol symbol : sets_[other]) shared.push_back(row[index(symbol)]);
  } else {
    for (int symbol = 0; symbol < symbols_; ++symbol) {
      shared.push_back(both(cnf_, row[symbol], carries_[other][symbol]));
    }
  }
  std::erase(shared, never);
  require_exactly_one(cnf_, shared);
}

// A symbol is on no card, or on 2 to `order` of them; in a paired deck, on `order`.
void RepairFormula::require_multiplicities(int order) {
  const int least = std::ssize(sets_) == delta(order) ? order : 2;
  for (int symbol = 0; symbol < symbols_; ++symbol) {
    Lits open;
    for (const int card : editable_) open.push_back(carries_[card][symbol]);
    const int fixed = fixed_[symbol];
    const Count count = count_true(cnf_, open, std::max(order - fixed + 1, 1));
    cnf_.add({count.at_most(order - fixed)});
    cnf_.add({~count.at_least(1 - fixed), count.at_least(least - fixed)});
  }
}

// A card costs max(its old size, order) less the symbols that it keeps.
void RepairFormula::limit_edits(const Deck& broken, int order, int edits) {
  Lits dropped;
  for (std::size_t card = 0; card < broken.size(); ++card) {
    if (carries_[card].empty()) continue;
    edits -= std::max(order, static_cast<int>(broken[card].size())) - std::ssize(sets_[card]);
    for (const Symbol symbol : sets_[card]) dropped.push_back(~carries_[card][index(symbol)]);
  }
  cnf_.add({count_true(cnf_, dropped, std::max(edits + 1, 1)).at_most(edits)});
}

Deck RepairFormula::decode(const Model& model) const {
  Deck deck = sets_;
  for (std::size_t card = 0; card < deck.size(); ++card) {
    if (carries_[card].empty()) continue;
    deck[card].clear();
    for (int symbol = 0; symbol < symbols_; ++symbol) {
      if (model[carries_[card][symbol]]) deck[card].push_back(Symbol{symbol});
    }
  }
  return deck;
}

}  // namespace decksat
