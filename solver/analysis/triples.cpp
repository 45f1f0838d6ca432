#include "solver/analysis/triples.hpp"

namespace decksat {
namespace {

void list_triples(const std::vector<int>& star, Symbol symbol, std::size_t most,
                  std::vector<Triple>& listed) {
  for (auto first = star.begin(); first != star.end(); ++first) {
    for (auto second = first + 1; second != star.end(); ++second) {
      for (auto third = second + 1; third != star.end(); ++third) {
        if (listed.size() == most) return;
        listed.push_back({{*first, *second, *third}, symbol});
      }
    }
  }
}

}  // namespace

Triples find_triples(const Deck& deck, const std::vector<int>& chosen, std::size_t most_listed) {
  std::vector<std::vector<int>> carriers(symbol_count(deck));
  for (const int card : chosen) {
    for (const Symbol symbol : deck[card]) {
      std::vector<int>& star = carriers[index(symbol)];
      if (star.empty() || star.back() != card) star.push_back(card);
    }
  }
  Triples triples;
  for (int symbol = 0; symbol < std::ssize(carriers); ++symbol) {
    const std::int64_t size = std::ssize(carriers[symbol]);
    triples.count += size * (size - 1) * (size - 2) / 6;
    list_triples(carriers[symbol], Symbol{symbol}, most_listed, triples.listed);
  }
  return triples;
}

}  // namespace decksat
