#include "solver/census/flags.hpp"

#include <algorithm>

#include "support/hash.hpp"

namespace decksat::census {

Symmetries::Symmetries(const exhaustive::Position& position, std::span<const int> kinds)
    : position_(position),
      cards_(static_cast<int>(position.cards().size())),
      kinds_(kinds),
      colours_(colour_cards(cards_, position.stars(), kinds)) {}

const ExactCards& Symmetries::form() {
  if (!form_) form_ = exact_cards(cards_, position_.stars(), kinds_, colours_);
  return *form_;
}

std::pair<std::uint64_t, std::uint64_t> Symmetries::colour_of(Flag flag) const {
  std::uint64_t stars = 0;
  for (const int symbol : flag.symbols) {
    for (const int card : position_.stars()[symbol]) stars += hash_of(colours_.of[card]);
  }
  return {colours_.of[flag.card], stars};
}

ExactCards Symmetries::form_with(Flag flag) {
  if (colours_.is_discrete) {
    ExactCards flagged = form();
    flagged.key.first += colour_of(flag).first;
    flagged.key.second += colour_of(flag).second;
    return flagged;
  }
  // More than any kind of a frame.
  constexpr int mark = 1 << 10;
  std::vector<int> kinds(kinds_.begin(), kinds_.end());
  for (const int symbol : position_.cards()[flag.card]) kinds[symbol] += mark;
  for (const int symbol : flag.symbols) kinds[symbol] += mark;
  return exact_cards(cards_, position_.stars(), kinds,
                     colour_cards(cards_, position_.stars(), kinds));
}

bool Symmetries::is_canonical(Flag own, std::span<const Flag> flags) {
  const auto colour = colour_of(own);
  std::vector<Flag> tied;
  for (const Flag flag : flags) {
    if (colours_.of[flag.card] < colour.first) continue;
    const auto other = colour_of(flag);
    if (other > colour) return false;
    if (other == colour) tied.push_back(flag);
  }
  if (tied.size() == 1) return true;
  const auto& places = form().places;
  const Flag chosen = std::ranges::min(tied, {}, [&](Flag flag) {
    CardSet stars;
    for (const int symbol : flag.symbols) {
      for (const int card : position_.stars()[symbol]) stars |= CardSet::only(places[card]);
    }
    return std::pair(places[flag.card], stars);
  });
  return chosen == own || (form().automorphisms > 1 && form_with(chosen).key == form_with(own).key);
}

}  // namespace decksat::census
