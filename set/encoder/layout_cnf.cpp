#include "set/encoder/layout_cnf.hpp"

#include "encoder/cardinality.hpp"
#include "encoder/lexicographic.hpp"
#include "set/model/all_sets.hpp"

namespace decksat::set_game {
namespace {

void forbid_sets(Game game, LayoutCnf& formula, const Stop& stop) {
  const AllSets sets(game);
  Lits clause;
  for (int set = 0; set < sets.size(); ++set) {
    if (set % 4096 == 0) stop.check();
    clause.clear();
    for (const int card : sets[set]) clause.push_back(~formula.cards[card]);
    formula.cnf.add(clause);
  }
}

// `cards` are at least their image under `map`, in dictionary order.
void require_no_greater_image(Cnf& cnf, std::span<const Lit> cards, const CardMap& map) {
  Lits image;
  for (const int card : map) image.push_back(cards[card]);
  require_lex_at_least(cnf, cards, image);
}

// Adds up rows of p cards. A row is a set, so it is never full.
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

// The slices of `feature` are no larger than the case allows, and together large enough.
std::vector<Count> count_slices(Game game, SliceCase wanted, int feature, LayoutCnf& formula) {
  std::vector<Lits> slices(game.options);
  for (int card = 0; card < std::ssize(formula.cards); ++card) {
    slices[card_numbered(game, card)[feature]].push_back(formula.cards[card]);
  }
  Cnf& cnf = formula.cnf;
  std::vector<Count> counts;
  for (const Lits& slice : slices) {
    counts.push_back(count_by_rows(cnf, slice, game.options, wanted.slice + 1));
    cnf.add({counts.back().at_most(wanted.slice)});
    cnf.add({counts.back().at_least(wanted.size - ((game.options - 1) * wanted.slice))});
  }
  Count total;
  for (auto count = counts.rbegin(); count != counts.rend(); ++count) {
    total = add_counts(cnf, total, *count, wanted.size);
  }
  cnf.add({total.at_least(wanted.size)});
  return counts;
}

// The first feature's options may be reordered: its first slice is a largest, the rest go by size.
void order_slices(Cnf& cnf, const std::vector<Count>& counts, int largest) {
  cnf.add({counts[0].at_least(largest)});
  for (std::size_t slice = 2; slice < counts.size(); ++slice) {
    for (int size = 1; size <= largest; ++size) {
      cnf.add({~counts[slice].at_least(size), counts[slice - 1].at_least(size)});
    }
  }
}

}  // namespace

LayoutCnf encode_plain(Game game, std::int64_t size) {
  LayoutCnf formula;
  formula.cards = formula.cnf.new_variables(card_count(game));
  forbid_sets(game, formula, {});
  require_count(formula.cnf, formula.cards, Range::only(size));
  return formula;
}

LayoutCnf encode_ordered(Game game, std::int64_t size) {
  LayoutCnf formula = encode_plain(game, size);
  for (const CardMap& map : symmetry_generators(game)) {
    require_no_greater_image(formula.cnf, formula.cards, map);
  }
  return formula;
}

std::vector<SliceStart> slice_starts(int options, SliceCase wanted, const Stop& stop) {
  const Game slice{options, wanted.features - 1};
  if (!has_listable_classes(slice)) return {std::nullopt};
  const std::vector<CardMask> classes = free_classes(slice, wanted.slice, stop);
  return {classes.begin(), classes.end()};
}

LayoutCnf encode_slice_case(int options, SliceCase wanted, SliceStart start, const Stop& stop) {
  const Game game{options, wanted.features};
  const int slice_cards = card_count(slice_of(game));
  LayoutCnf formula;
  for (int card = 0; card < card_count(game); ++card) {
    formula.cards.push_back(start && card < slice_cards ? Lit::constant(((*start >> card) & 1) != 0)
                                                        : formula.cnf.new_variable());
  }
  forbid_sets(game, formula, stop);
  for (int feature = 0; feature < game.features; ++feature) {
    stop.check();
    const std::vector<Count> counts = count_slices(game, wanted, feature, formula);
    if (feature == 0) order_slices(formula.cnf, counts, wanted.slice);
  }
  // A symmetry of the other features keeps each slice's size, so those that also keep the start
  // may make the first open slice the greatest of its images.
  constexpr int most_stabilisers = 100;
  const auto open_slice = std::span(formula.cards).subspan(start ? slice_cards : 0, slice_cards);
  for (const CardMap& map : start ? some_stabilisers(slice_of(game), *start, most_stabilisers, stop)
                                  : symmetry_generators(slice_of(game))) {
    require_no_greater_image(formula.cnf, open_slice, map);
  }
  return formula;
}

}  // namespace decksat::set_game
