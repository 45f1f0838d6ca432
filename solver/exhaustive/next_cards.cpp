#include "solver/exhaustive/next_cards.hpp"

namespace decksat::exhaustive {
namespace {

constexpr std::int64_t steps_per_tick = 40;

// An exact cover of the cube's cards by stars, and then unused symbols. The bounds of the symbols
// so far must leave room for the card's sum of multiplicities.
class CardListing {
 public:
  CardListing(const Position& position, const Twins& twins, std::size_t most,
              std::vector<SymbolSet>& cards, const Meter& meter)
      : position_(position),
        frame_(position.frame()),
        twins_(twins),
        most_(most),
        cards_(cards),
        meter_(meter),
        sum_(frame_.cell.cards + frame_.cell.order - 1) {}

  struct Draft {
    SymbolSet symbols;
    SymbolSet usable;
    CardSet unmet;
    int slots = 0;
    int least_sum = 0;
    int most_sum = 0;
  };

  void add(const Draft& before, int symbol) {
    constexpr std::int64_t steps_between_payments = 100 * steps_per_tick;
    if (++steps_ == steps_between_payments) pay();
    const int slots = before.slots - 1;
    const int least_sum = before.least_sum + frame_.least[symbol];
    const int most_sum = before.most_sum + frame_.most[symbol];
    if (least_sum + (2 * slots) > sum_ || most_sum + (frame_.cell.order * slots) < sum_) return;
    const Draft draft{before.symbols | SymbolSet::only(symbol),
                      before.usable & position_.company(symbol),
                      before.unmet - position_.stars()[symbol],
                      slots,
                      least_sum,
                      most_sum};
    if (slots == 0) {
      if (draft.unmet.empty()) cards_.push_back(draft.symbols);
      return;
    }
    if (cards_.size() > most_) return;
    if (draft.unmet.empty()) return add_unused(draft);
    for (const int next : scarcest(draft)) add(draft, next);
  }

  void pay() { meter_(1 + (std::exchange(steps_, 0) / steps_per_tick)); }

 private:
  SymbolSet scarcest(const Draft& draft) const {
    SymbolSet best;
    int fewest = SymbolSet::capacity;
    for (const int card : draft.unmet) {
      const SymbolSet choices = position_.cards()[card] & draft.usable;
      const int count = choices.size();
      if (count <= 1) return choices;
      if (count < fewest) best = choices;
      fewest = std::min(fewest, count);
    }
    return best;
  }

  // In ascending order. Taking one brings in its next twin.
  void add_unused(Draft draft) {
    for (const int next : draft.usable) {
      draft.usable -= SymbolSet::only(next);
      Draft with = draft;
      if (const SymbolSet twins = twins_.greater[next]; !twins.empty())
        with.usable |= SymbolSet::only(twins.least());
      add(with, next);
    }
  }

  const Position& position_;
  const Frame& frame_;
  const Twins& twins_;
  std::size_t most_;
  std::vector<SymbolSet>& cards_;
  const Meter& meter_;
  int sum_;
  std::int64_t steps_ = 0;
};

}  // namespace

Twins::Twins(const Position& position, int symbol) {
  const SymbolSet company = position.company(symbol);
  const std::vector<int>& kinds = position.frame().kinds;
  for (const int one : company) {
    // Two symbols share at most one card.
    if (position.multiplicity(one) > 1) continue;
    const CardSet star = position.stars()[one];
    const SymbolSet near = star.empty() ? position.unused() : position.cards()[star.least()];
    for (const int other : (near & company) - SymbolSet::first(one + 1)) {
      if (position.stars()[other] == star && kinds[other] == kinds[one])
        greater[one] |= SymbolSet::only(other);
    }
    followers |= greater[one];
  }
}

bool list_next_cards(const Position& position, int symbol, const Twins& twins, std::size_t most,
                     std::vector<SymbolSet>& cards, const Meter& meter) {
  cards.clear();
  CardListing listing(position, twins, most, cards, meter);
  listing.add({.usable = position.company(symbol) - twins.followers,
               .unmet = CardSet::first(static_cast<int>(position.cards().size())),
               .slots = position.frame().cell.order},
              symbol);
  listing.pay();
  return cards.size() <= most;
}

}  // namespace decksat::exhaustive
