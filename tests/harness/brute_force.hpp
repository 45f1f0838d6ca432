#pragma once

#include <algorithm>
#include <bit>
#include <map>
#include <numeric>
#include <set>
#include <vector>

#include "instances/question.hpp"

// Every deck of a small order, straight from the definitions, with nothing of decksat's own search.
namespace decksat::brute {

// A card is a mask of symbols.
using Masks = std::vector<unsigned>;

struct Facts {
  Cell cell;
  Profile profile;
  bool paired = true;
  bool maximal = true;
  std::set<std::int64_t> automorphism_orders;

  auto operator<=>(const Facts&) const = default;

  bool answers(const Question& question) const {
    return question.admits(cell) && question.multiplicity.contains(profile.begin()->first) &&
           question.multiplicity.contains(profile.rbegin()->first) &&
           question.profile.value_or(profile) == profile &&
           question.symmetric.allows(profile.size() == 1) && question.paired.allows(paired) &&
           question.maximal.allows(maximal) && automorphism_orders.contains(question.automorphism);
  }
};

inline bool fits(const Masks& cards, unsigned card, int order) {
  return std::popcount(card) == order && std::ranges::all_of(cards, [&](unsigned other) {
           return std::popcount(other & card) == 1;
         });
}

inline void collect_orders(const Masks& cards, std::vector<int>& image,
                           std::set<std::int64_t>& orders) {
  const int next = static_cast<int>(image.size());
  if (next == std::ssize(cards)) {
    std::int64_t order = 1;
    for (int start = 0; start < next; ++start) {
      std::int64_t length = 1;
      for (int at = image[start]; at != start; at = image[at]) ++length;
      order = std::lcm(order, length);
    }
    orders.insert(order);
    return;
  }
  for (int target = 0; target < std::ssize(cards); ++target) {
    bool keeps_triples = std::ranges::count(image, target) == 0;
    for (int i = 0; i < next && keeps_triples; ++i) {
      for (int j = 0; j < i && keeps_triples; ++j) {
        keeps_triples = ((cards[i] & cards[j] & cards[next]) == 0) ==
                        ((cards[image[i]] & cards[image[j]] & cards[target]) == 0);
      }
    }
    if (!keeps_triples) continue;
    image.push_back(target);
    collect_orders(cards, image, orders);
    image.pop_back();
  }
}

inline void note_if_deck(const Masks& cards, int order, int symbols, std::set<Facts>& seen,
                         std::vector<Facts>& all) {
  Facts facts{{order, static_cast<int>(cards.size()), symbols}};
  for (int symbol = 0; symbol < symbols; ++symbol) {
    int carriers = 0;
    unsigned aligned = 0;
    for (const unsigned card : cards) {
      if ((card >> symbol & 1) == 0) continue;
      ++carriers;
      aligned |= card;
    }
    if (carriers < 2) return;
    ++facts.profile[carriers];
    facts.paired = facts.paired && std::popcount(aligned) == symbols;
  }
  if (!seen.insert(facts).second) return;  // up to order 4, the census has one deck in each cell
  for (unsigned card = 0; card < 1U << symbols; ++card)
    facts.maximal = facts.maximal && !fits(cards, card, order);
  std::vector<int> image;
  collect_orders(cards, image, facts.automorphism_orders);
  all.push_back(facts);
}

// Cards ascend, and each takes its new symbols in order.
inline void grow(Masks& cards, const Masks& options, int order, int symbols, std::set<Facts>& seen,
                 std::vector<Facts>& all) {
  note_if_deck(cards, order, symbols, seen, all);
  for (const unsigned card : options) {
    const unsigned fresh = card >> symbols;
    if ((fresh & (fresh + 1)) != 0) continue;
    Masks later;
    std::ranges::copy_if(options, std::back_inserter(later), [&](unsigned other) {
      return other > card && std::popcount(other & card) == 1;
    });
    cards.push_back(card);
    grow(cards, later, order, symbols + std::popcount(fresh), seen, all);
    cards.pop_back();
  }
}

inline const std::vector<Facts>& decks_up_to_order_4() {
  static const std::vector<Facts> all = [] {
    std::vector<Facts> found;
    for (int order = 2; order <= 4; ++order) {
      Masks cards{(1U << order) - 1};
      Masks options;
      for (unsigned card = 0; card < 1U << delta(order); ++card) {
        if (fits(cards, card, order)) options.push_back(card);
      }
      std::set<Facts> seen;
      grow(cards, options, order, order, seen, found);
    }
    return found;
  }();
  return all;
}

}  // namespace decksat::brute
