// Exact cover: a card can be added when the stars of its symbols partition the cards. The checker
// has a search of its own for one such card, since it shares no code with what it checks.
#include "solver/mending/addable_cards.hpp"

#include <algorithm>

namespace decksat {
namespace {

class AddableCardLister {
 public:
  AddableCardLister(const Deck& cards, std::size_t most, const Stop& stop)
      : order_(cell_of(cards).order),
        stars_(stars(cards)),
        most_(most),
        stop_(stop),
        covered_(cards.size()) {}

  Deck run() {
    Card symbols;
    for (int symbol = 0; symbol < std::ssize(stars_); ++symbol) symbols.push_back(Symbol{symbol});
    // Small stars first: their symbols need a card most.
    std::ranges::stable_sort(symbols, {}, [&](Symbol symbol) { return star(symbol).size(); });
    extend(symbols, std::ssize(covered_));
    return std::move(found_);
  }

 private:
  const std::vector<int>& star(Symbol symbol) const { return stars_[index(symbol)]; }

  int scarcest_card(const Card& usable) const {
    std::vector<int> choices(covered_.size());
    for (const Symbol symbol : usable) {
      for (const int card : star(symbol)) ++choices[card];
    }
    int scarcest = -1;
    for (int card = 0; card < std::ssize(covered_); ++card) {
      if (covered_[card] == 0 && (scarcest < 0 || choices[card] < choices[scarcest]))
        scarcest = card;
    }
    return scarcest;
  }

  // `usable` are the symbols whose stars are still uncovered, by the size of the star.
  void extend(const Card& usable, std::ptrdiff_t uncovered) {
    const std::ptrdiff_t slots = order_ - std::ssize(chosen_);
    if (slots == 0 && uncovered == 0) std::ranges::sort(found_.emplace_back(chosen_));
    if (slots == 0 || std::ssize(usable) < slots) return;
    std::ptrdiff_t least = 0;
    std::ptrdiff_t greatest = 0;
    for (std::ptrdiff_t slot = 0; slot < slots; ++slot) {
      least += std::ssize(star(usable[slot]));
      greatest += std::ssize(star(usable[usable.size() - 1 - slot]));
    }
    if (least > uncovered || greatest < uncovered) return;
    stop_.check();
    const int card = scarcest_card(usable);
    for (const Symbol symbol : usable) {
      if (found_.size() == most_) return;
      if (!std::ranges::binary_search(star(symbol), card)) continue;
      for (const int member : star(symbol)) covered_[member] = 1;
      Card remaining;
      for (const Symbol other : usable) {
        if (std::ranges::none_of(star(other), [&](int member) { return covered_[member] != 0; })) {
          remaining.push_back(other);
        }
      }
      chosen_.push_back(symbol);
      extend(remaining, uncovered - std::ssize(star(symbol)));
      chosen_.pop_back();
      for (const int member : star(symbol)) covered_[member] = 0;
    }
  }

  int order_;
  std::vector<std::vector<int>> stars_;
  std::size_t most_;
  const Stop& stop_;
  std::vector<char> covered_;
  Card chosen_;
  Deck found_;
};

}  // namespace

Deck list_addable_cards(const Deck& cards, std::size_t most, const Stop& stop) {
  return AddableCardLister(cards, most, stop).run();
}

}  // namespace decksat
