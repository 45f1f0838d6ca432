// What `check` says of a valid deck, beyond its being valid. Each search here has a fixed budget,
// and a property that it leaves undecided is reported as that.
//
//   parallel_classes   whether the deck is resolvable, as an exact cover for CaDiCaL
//   triples            the sets of three cards that have a common symbol
#include "solver/analysis/deck_facts.hpp"

#include "decoder/deck_checker.hpp"

namespace decksat {

DeckFacts deck_facts(const Deck& deck, const Stop& stop, std::int64_t maximality_steps) {
  const Cell cell = cell_of(deck);
  const auto pairs = [](std::int64_t items) { return items * (items - 1) / 2; };
  DeckFacts facts{.cell = cell,
                  .profile = profile_of(deck),
                  .symmetric = is_symmetric(deck),
                  .paired = is_paired(deck),
                  .unaligned_pairs = pairs(cell.symbols) - (cell.cards * pairs(cell.order))};
  try {
    const std::optional<Card> card = addable_card(deck, stop, maximality_steps);
    facts.maximal = !card;
    facts.addable = card.value_or(Card{});
  } catch (const Stopped&) {
    facts.maximal.reset();
  }
  return facts;
}

std::map<Profile, int> count_card_types(const Deck& deck) {
  const std::vector<int> counts = multiplicities(deck);
  std::map<Profile, int> types;
  for (const Card& card : deck) {
    Profile type;
    for (const Symbol symbol : card) ++type[counts[index(symbol)]];
    ++types[type];
  }
  return types;
}

}  // namespace decksat
