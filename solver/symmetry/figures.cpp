#include "solver/symmetry/figures.hpp"

#include "support/hash.hpp"

namespace decksat {

Figures::Figures(std::span<const CardSet> stars, std::span<const int> kinds)
    : stars_(stars), kinds_(kinds) {
  for (int symbol = 0; symbol < std::ssize(stars); ++symbol) {
    if (stars[symbol].size() > 2) large_ |= SymbolSet::only(symbol);
    for (const int card : stars[symbol]) {
      for (const int other : stars[symbol]) joins_[card][other] = static_cast<std::uint8_t>(symbol);
    }
  }
}

void Figures::add_fans(std::span<std::uint64_t> colours) const {
  std::array<std::uint64_t, SymbolSet::capacity> weights;
  for (std::size_t symbol = 0; symbol < stars_.size(); ++symbol)
    weights[symbol] = hash_of(stars_[symbol].size());
  const CardSet all = CardSet::first(static_cast<int>(colours.size()));
  for (const int symbol : large_) {
    std::uint64_t fans = 0;
    for (const int card : all - stars_[symbol]) {
      std::uint64_t fan = 0;
      for (const int other : stars_[symbol]) fan += weights[joins_[card][other]];
      fan = hash_of(fan);
      colours[card] += fan;
      fans += fan;
    }
    fans = hash_of(fans);
    for (const int card : stars_[symbol]) colours[card] += fans;
  }
}

// The pairs of stars that join two cards of `one` to two of `other`, and meet.
std::uint64_t Figures::quadrilaterals_on(CardSet one, CardSet other) const {
  std::uint64_t count = 0;
  CardSet earlier;
  for (const int card : one) {
    CardSet reached;
    for (const int across : other) reached |= stars_[joins_[card][across]];
    reached -= one | other;
    count += (reached & earlier).size();
    earlier |= reached;
  }
  return count;
}

void Figures::add_quadrilaterals(std::span<std::uint64_t> colours) const {
  for (const int one : large_) {
    for (const int other : large_& SymbolSet::first(one)) {
      const CardSet corner = stars_[one] & stars_[other];
      if (corner.empty()) continue;
      // In both directions, as the order of two symbols means nothing.
      const std::uint64_t count = quadrilaterals_on(stars_[one] - corner, stars_[other] - corner) +
                                  quadrilaterals_on(stars_[other] - corner, stars_[one] - corner);
      const std::uint64_t mark = hash_of(count + hash_of(kinds_[one]) + hash_of(kinds_[other]));
      for (const int card : stars_[one] | stars_[other]) colours[card] += mark;
      colours[corner.least()] += hash_of(mark);
    }
  }
}

}  // namespace decksat
