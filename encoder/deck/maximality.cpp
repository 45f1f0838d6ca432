// A card can be added exactly when each card has one of its symbols and no card has two.
#include <map>

#include "encoder/cardinality.hpp"
#include "encoder/deck/constraints.hpp"

namespace decksat {
namespace {

class AddableCardBan {
 public:
  AddableCardBan(Cnf& cnf, const Incidence& matrix) : cnf_(cnf), matrix_(matrix) {}

  void forbid(const Card& card) {
    Lits faults;
    for (std::size_t second = 1; second < card.size(); ++second) {
      for (std::size_t first = 0; first < second; ++first)
        faults.push_back(aligned(card[first], card[second]));
    }
    if (std::ranges::count(faults, always) > 0) return;
    for (int row = 0; row < matrix_.rows(); ++row) {
      const Lit missed = cnf_.new_variable();
      for (const Symbol symbol : card) cnf_.add({~missed, ~matrix_.at(row, index(symbol))});
      faults.push_back(missed);
    }
    cnf_.add(faults);
  }

  // Forbids each way to add `wanted` later symbols to `card`.
  void forbid_all(Card& card, int wanted) {
    if (wanted == 0) {
      forbid(card);
      return;
    }
    for (int next = card.empty() ? 0 : index(card.back()) + 1; next + wanted <= matrix_.columns();
         ++next) {
      card.push_back(Symbol{next});
      forbid_all(card, wanted - 1);
      card.pop_back();
    }
  }

  // Symbols whose multiplicities add up to the cards are a new card unless two are aligned. Each
  // choice has `wanted` more symbols, with the sum `missing`; `faults` are its pairs so far.
  void forbid_sums(const std::vector<Range>& multiplicities, Card& card, Lits& faults, int wanted,
                   std::int64_t missing, const Stop& stop) {
    if (wanted == 0) {
      if (missing == 0) cnf_.add(faults);
      return;
    }
    const int first = card.empty() ? 0 : index(card.back()) + 1;
    if (first == matrix_.columns()) return;
    const auto [least, most] =
        std::ranges::minmax(std::span(multiplicities).subspan(first), {}, &Range::low);
    if (missing < wanted * least.low || missing > wanted * most.low) return;
    if (wanted > 2) stop.check();
    const std::size_t before = faults.size();
    for (int next = first; next + wanted <= matrix_.columns(); ++next) {
      for (const Symbol symbol : card) faults.push_back(aligned(symbol, Symbol{next}));
      card.push_back(Symbol{next});
      if (std::find(faults.begin() + static_cast<std::ptrdiff_t>(before), faults.end(), always) ==
          faults.end()) {
        forbid_sums(multiplicities, card, faults, wanted - 1, missing - multiplicities[next].low,
                    stop);
      }
      card.pop_back();
      faults.resize(before);
    }
  }

 private:
  Lit aligned(Symbol first, Symbol second) {
    const auto [entry, is_new] = aligned_.try_emplace({first, second});
    if (is_new) {
      Lits together;
      for (int row = 0; row < matrix_.rows(); ++row) {
        together.push_back(
            both(cnf_, matrix_.at(row, index(first)), matrix_.at(row, index(second))));
      }
      entry->second = any_of(cnf_, together);
    }
    return entry->second;
  }

  Cnf& cnf_;
  const Incidence& matrix_;
  std::map<std::pair<Symbol, Symbol>, Lit> aligned_;
};

}  // namespace

void require_addable_card(Cnf& cnf, const Incidence& matrix, int order) {
  const Lits on_new_card = cnf.new_variables(matrix.columns());
  require_count(cnf, on_new_card, Range::only(order));
  for (int card = 0; card < matrix.rows(); ++card) {
    Lits shared;
    for (int symbol = 0; symbol < matrix.columns(); ++symbol) {
      shared.push_back(both(cnf, on_new_card[symbol], matrix.at(card, symbol)));
    }
    require_exactly_one(cnf, shared);
  }
}

void forbid_addable_cards(Cnf& cnf, const Incidence& matrix, const std::vector<Card>& cards) {
  AddableCardBan ban(cnf, matrix);
  for (const Card& card : cards) ban.forbid(card);
}

void require_maximal(Cnf& cnf, const Incidence& matrix, int order) {
  Card card;
  AddableCardBan(cnf, matrix).forbid_all(card, order);
}

void require_maximal(Cnf& cnf, const Incidence& matrix, int order,
                     const std::vector<Range>& multiplicities, const Stop& stop) {
  Card card;
  Lits faults;
  AddableCardBan(cnf, matrix).forbid_sums(multiplicities, card, faults, order, matrix.rows(), stop);
}

}  // namespace decksat
