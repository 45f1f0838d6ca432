#include "set/encoder/constraints.hpp"

#include "encoder/lexicographic.hpp"
#include "set/model/all_sets.hpp"

namespace decksat::set_game {

LayoutCnf free_layout(Game game, int fixed_cards, CardMask fixed, const Stop& stop) {
  LayoutCnf formula{Cnf(stop)};
  for (int card = 0; card < card_count(game); ++card) {
    formula.cards.push_back(card < fixed_cards ? Lit::constant(((fixed >> card) & 1) != 0)
                                               : formula.cnf.new_variable());
  }
  const AllSets sets(game);
  Lits clause;
  for (int set = 0; set < sets.size(); ++set) {
    clause.clear();
    for (const int card : sets[set]) clause.push_back(~formula.cards[card]);
    formula.cnf.add(clause);
  }
  return formula;
}

void require_no_greater_image(Cnf& cnf, std::span<const Lit> cards, const CardMap& map) {
  Lits image;
  for (const int card : map) image.push_back(cards[card]);
  require_lex_at_least(cnf, cards, image);
}

Count count_by_rows(Cnf& cnf, std::span<const Lit> cards, int options, int cap) {
  std::vector<Count> counts;
  for (std::size_t row = 0; row < cards.size(); row += options) {
    counts.push_back(count_true(cnf, cards.subspan(row, options), options));
    cnf.add({counts.back().at_most(options - 1)});
  }
  while (counts.size() > 1) {
    std::vector<Count> sums;
    for (std::size_t left = 0; left + 1 < counts.size(); left += 2) {
      sums.push_back(add_counts(cnf, counts[left], counts[left + 1], cap));
    }
    if (counts.size() % 2 == 1) sums.push_back(counts.back());
    counts = std::move(sums);
  }
  return counts[0];
}

Count sum_of(Cnf& cnf, const std::vector<Count>& counts, int cap) {
  Count sum;
  for (auto count = counts.rbegin(); count != counts.rend(); ++count)
    sum = add_counts(cnf, sum, *count, cap);
  return sum;
}

void require_descending(Cnf& cnf, const Count& first, const Count& second, int cap) {
  for (int least = 1; least <= std::min(cap, second.size()); ++least)
    cnf.add({~second.at_least(least), first.at_least(least)});
}

}  // namespace decksat::set_game
