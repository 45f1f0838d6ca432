#include "solver/symmetry/isomorphism.hpp"

#include <algorithm>
#include <boost/multiprecision/cpp_int.hpp>

#include "solver/analysis/deck_facts.hpp"
#include "solver/symmetry/nauty_search.hpp"

namespace decksat {
namespace {

AutomorphismGroup group_found_by(NautyResult& search) {
  boost::multiprecision::cpp_int order = 1;
  for (const int orbit_size : search.indices) order *= orbit_size;
  return {order.str(), std::move(search.generators)};
}

// Takes each vertex of `from` to the one at the same place in `to`.
Isomorphism match_vertices(const std::vector<int>& from, const std::vector<int>& to, int cards) {
  Isomorphism mapping{CardPermutation(cards), std::vector<Symbol>(from.size() - cards)};
  for (int place = 0; place < std::ssize(from); ++place) {
    if (place < cards) {
      mapping.cards[from[place]] = to[place];
    } else {
      mapping.symbols[from[place] - cards] = Symbol{to[place] - cards};
    }
  }
  return mapping;
}

// With sorted cards.
Deck image_under(const Isomorphism& mapping, const Deck& deck) {
  Deck image(deck.size());
  for (std::size_t place = 0; place < deck.size(); ++place) {
    Card& card = image[mapping.cards[place]];
    for (const Symbol symbol : deck[place]) card.push_back(mapping.symbols[index(symbol)]);
    std::ranges::sort(card);
  }
  return image;
}

}  // namespace

AutomorphismGroup automorphism_group(const Deck& deck, const Stop& stop) {
  NautyResult search = run_nauty(deck, false, stop);
  return group_found_by(search);
}

CanonicalForm canonical_form(const Deck& deck, const Stop& stop) {
  NautyResult search = run_nauty(deck, true, stop);
  std::vector<int> places = search.order;
  std::ranges::sort(places);
  const Isomorphism mapping = match_vertices(search.order, places, static_cast<int>(deck.size()));
  // Both steps depend on the canonical deck alone, and make it easier to read.
  Deck canonical = renumbered(image_under(mapping, deck));
  std::ranges::sort(canonical);
  return {std::move(canonical), group_found_by(search)};
}

std::optional<Isomorphism> find_isomorphism(const Deck& from, const Deck& to, const Stop& stop) {
  if (symbol_count(from) != symbol_count(to) || count_card_types(from) != count_card_types(to)) {
    return std::nullopt;
  }
  Isomorphism mapping =
      match_vertices(run_nauty(from, true, stop).order, run_nauty(to, true, stop).order,
                     static_cast<int>(from.size()));
  // If any mapping works, the one between the canonical orders does.
  Deck target = to;
  for (Card& card : target) std::ranges::sort(card);
  if (image_under(mapping, from) != target) return std::nullopt;
  return mapping;
}

}  // namespace decksat
