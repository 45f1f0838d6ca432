#include "solver/finding/fill.hpp"

#include <algorithm>
#include <format>

#include "constructions/filling.hpp"
#include "decoder/deck_checker.hpp"
#include "solver/analysis/parallel_classes.hpp"
#include "support/error.hpp"
#include "support/text.hpp"

namespace decksat {
namespace {

constexpr int most_in_a_group = 1000;

// For each card: itself, and the cards that it shares no symbol with.
Stars strangers_of(const Deck& cards, const Stars& carriers, const Stop& stop) {
  Stars strangers(cards.size());
  for (int card = 0; card < std::ssize(cards); ++card) {
    stop.check();
    std::vector<int> shared(cards.size());
    for (const Symbol symbol : cards[card]) {
      for (const int other : carriers[index(symbol)]) {
        if (other != card && ++shared[other] > 1)
          throw Error(std::format("cards {} and {} share two symbols", card + 1, other + 1));
      }
    }
    for (int other = 0; other < std::ssize(cards); ++other) {
      if (shared[other] == 0) strangers[card].push_back(other);
    }
    if (std::ssize(strangers[card]) > most_in_a_group)
      throw TooLarge(std::format("card {} misses more cards than the limit of {}", card + 1,
                                 most_in_a_group - 1));
  }
  return strangers;
}

GroupDivisibleDesign design_of_deck(const Deck& deck, Stars carriers, int size, const Stop& stop) {
  GroupDivisibleDesign design;
  for (const Symbol symbol : parallel_class(deck, size, stop))
    design.groups.push_back(std::exchange(carriers[index(symbol)], {}));
  if (design.groups.empty()) {
    throw Error(
        std::format("the deck has no parallel class of symbols that are each on {} cards, as "
                    "many as the filling has",
                    size));
  }
  std::erase(carriers, std::vector<int>());
  design.stars = std::move(carriers);
  return design;
}

Stars groups_of_strangers(const Stars& strangers, int size) {
  Stars groups;
  for (int card = 0; card < std::ssize(strangers); ++card) {
    const std::vector<int>& group = strangers[card];
    if (std::ssize(group) != size) {
      throw Error(std::format("card {} shares no symbol with {}, but the filling needs {}",
                              card + 1, counted(std::ssize(group) - 1, "card"), size - 1));
    }
    if (!std::ranges::all_of(group, [&](int other) { return strangers[other] == group; })) {
      throw Error(
          std::format("two of the cards that card {} misses share a symbol, so they are no "
                      "group; leave out the filling to join them in pairs",
                      card + 1));
    }
    if (group.front() == card) groups.push_back(group);
  }
  return groups;
}

}  // namespace

Deck fill_cards(const Deck& cards, const std::optional<Deck>& filling, const Stop& stop) {
  Stars carriers = stars(cards);
  const Stars strangers = strangers_of(cards, carriers, stop);
  const bool all_meet =
      std::ranges::all_of(strangers, [](const std::vector<int>& each) { return each.size() == 1; });
  if (!filling) {
    if (all_meet) throw Error("any two of the cards share a symbol, so a filling is needed");
    for (int card = 0; card < std::ssize(cards); ++card) {
      for (const int other : strangers[card]) {
        if (other > card) carriers.push_back({card, other});
      }
    }
    return deck_from_stars(static_cast<int>(cards.size()), carriers);
  }
  if (const auto fault = broken_axiom(*filling, stop))
    throw Error("the filling is no deck: " + *fault);
  const auto size = static_cast<int>(filling->size());
  return filled(all_meet ? design_of_deck(cards, carriers, size, stop)
                         : GroupDivisibleDesign{groups_of_strangers(strangers, size), carriers},
                *filling);
}

}  // namespace decksat
