#include "solver/finding/local/neighbours.hpp"

#include <map>

#include "solver/finding/local/walk.hpp"

namespace decksat {

void explore_neighbours(const std::vector<Deck>& starts, std::int64_t work, std::uint64_t seed,
                        const Stop& stop, const std::function<void(const Deck&)>& visit) {
  constexpr int visits_per_profile = 3;
  std::map<int, std::vector<finding::StarDeck>> by_order;
  for (const Deck& start : starts) {
    if (start.empty() || std::ssize(start) > finding::StarDeck::most_cards) continue;
    by_order[cell_of(start).order].push_back(finding::to_star_deck(start));
  }
  for (const auto& [order, decks] : by_order) {
    finding::Walk walk(order, Random(seed, order));
    for (const finding::StarDeck& deck : decks) walk.add_start(deck);
    std::int64_t steps = finding::steps_in(work) / std::ssize(by_order);
    walk.run(steps, stop, [&](const finding::StarDeck& deck, std::int64_t seen) {
      if (seen < visits_per_profile) visit(to_deck(deck));
      return false;
    });
  }
}

}  // namespace decksat
