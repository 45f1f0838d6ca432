#include "solver/census/augmentation.hpp"

#include <algorithm>
#include <numeric>

#include "solver/census/completions.hpp"
#include "solver/census/deck_flags.hpp"

namespace decksat::census {
namespace {

using exhaustive::Position;

// A longer list of cubes is gone on with before the rest is made.
constexpr std::size_t most_waiting_cubes = 100'000;

// With more next cards a cube has so many twins that going on card by card is quicker.
constexpr std::size_t most_cards_of_a_tail = 1024;

bool lacks_a_card(const Position& position) {
  for (int symbol = 0; symbol < position.frame().cell.symbols; ++symbol) {
    if (position.lacking(symbol) > 0) return true;
  }
  return false;
}

}  // namespace

Augmenter::Augmenter(const Frame& frame, Meter meter)
    : frame_(frame), meter_(std::move(meter)), kinds_(frame.kinds), lookahead_(meter_) {
  constexpr int on_the_anchor = 1 << 9;
  constexpr int in_the_tail = 1 << 10;
  for (int symbol = 0; symbol < frame.cell.order; ++symbol) kinds_[symbol] += on_the_anchor;
  choose_tail();
  tail_kinds_ = kinds_;
  for (int symbol = tail_; symbol < frame.cell.order; ++symbol) tail_kinds_[symbol] += in_the_tail;
}

// The last stars are filled at one go, and only whole decks are judged. If the tail takes all the
// stars of a size, no choice among them needs judging, which is worth a few more cards.
void Augmenter::choose_tail() {
  constexpr int fewest_cards = 4;
  constexpr int most_cards = 5;
  const std::vector<int>& sizes = frame_.least;
  const auto cards_from = [&](int first) {
    return std::accumulate(sizes.begin() + first, sizes.begin() + frame_.cell.order,
                           first - frame_.cell.order);
  };
  tail_ = frame_.cell.order - 1;
  while (tail_ > 1 && cards_from(tail_) < fewest_cards) --tail_;
  const auto first_of_size =
      static_cast<int>(std::ranges::find(sizes, sizes[tail_]) - sizes.begin());
  if (first_of_size > 0 && cards_from(first_of_size) <= most_cards) tail_ = first_of_size;
  seed_cards_ = frame_.cell.cards - cards_from(tail_);
}

bool Augmenter::has_children(const Cube& cube) const {
  return std::ssize(cube) < seed_cards_;
}

// A list of all next cards would hold too many copies if the cube has many symmetries.
bool Augmenter::finish_from_list(const Position& position, const StarSink& visit) const {
  const auto cards = static_cast<int>(position.cards().size());
  CardColours colours = colour_cards(cards, position.stars(), kinds_);
  const auto used = std::span(colours.of).first(cards);
  std::ranges::sort(used);
  const auto distinct = std::ranges::unique(used).begin() - used.begin();
  if (5 * distinct < 2 * std::int64_t{cards}) return false;
  const auto completions = Completions::of(position, most_cards_of_a_tail, meter_);
  return completions && completions->for_each([&](const Position& deck, const LeastTypes&,
                                                  std::int64_t) { visit(deck, 0); },
                                              meter_);
}

// A star that is begun is the only such, so isomorphic cubes have the same parent.
void Augmenter::fill_star(const std::vector<Cube>& cubes, const StarSink& visit) {
  std::vector<Cube> next;
  Keys seen;
  for (const Cube& cube : cubes) {
    Position position(frame_, cube);
    const bool in_tail = !has_children(cube);
    if (in_tail && finish_from_list(position, visit)) continue;
    const exhaustive::Branch branch = lookahead_.branch_of(position);
    for (const SymbolSet card : branch.cards) {
      position.push(card);
      if (in_tail ? std::ssize(cube) + 1 == frame_.cell.cards
                  : position.lacking(branch.symbol) == 0) {
        visit(position, branch.symbol);
      } else if (seen.insert(canonical_cards(static_cast<int>(cube.size()) + 1, position.stars(),
                                             in_tail ? tail_kinds_ : kinds_)
                                 .key)
                     .second) {
        next.push_back(position.cards());
      }
      position.pop();
    }
    if (next.size() > most_waiting_cubes) {
      seen = {};
      fill_star(std::exchange(next, {}), visit);
    }
  }
  seen = {};
  if (!next.empty()) fill_star(next, visit);
}

void Augmenter::for_each_child(const Cube& parent, const std::function<void(const Cube&)>& visit) {
  Keys children;
  std::vector<Flag> flags;
  fill_star({parent}, [&](const Position& child, int last) {
    flags.clear();
    for (int symbol = last; symbol >= 0 && frame_.least[symbol] == frame_.least[last]; --symbol)
      flags.push_back({0, SymbolSet::only(symbol)});
    Symmetries symmetries(child, kinds_);
    if (symmetries.is_canonical({0, SymbolSet::only(last)}, flags) &&
        children.insert(symmetries.form().key).second)
      visit(child.cards());
  });
}

void Augmenter::list_seed(const Cube& seed, const DeckSink& visit, Balance& balance) {
  constexpr std::int64_t few_automorphisms = 16;
  const std::vector<int> no_kinds(frame_.cell.symbols);
  DeckFlags flags(frame_, tail_);
  Keys kept;
  const auto keep_if_canonical = [&](const Position& deck, const LeastTypes& types,
                                     bool may_recur) {
    if (!flags.own_may_lead(deck, types)) return;
    Symmetries symmetries(deck, no_kinds);
    if (!symmetries.is_canonical(flags.own(), flags.leaders())) return;
    const ExactCards& form = symmetries.form();
    if (may_recur && !kept.insert(form.key).second) return;
    balance.excess[form.automorphisms] -= flags.count();
    visit(exhaustive::deck_of(deck.cards()), form.automorphisms);
  };

  // With few symmetries it is cheaper to count all labelled decks than to find their classes.
  const Position position(frame_, seed);
  const std::int64_t automorphisms = Symmetries(position, kinds_).form().automorphisms;
  const auto count_labelled = [&](const Position& deck, const LeastTypes& types,
                                  std::int64_t repeats) {
    ++balance.excess[automorphisms * repeats];
    keep_if_canonical(deck, types, automorphisms * repeats > 1);
  };
  if (automorphisms <= few_automorphisms) {
    if (const auto completions = Completions::of(position, most_cards_of_a_tail, meter_)) {
      completions->for_each(count_labelled, meter_);
      return;
    }
  }

  Keys met;
  fill_star({seed}, [&](const Position& deck, int) {
    const LeastTypes types(deck);
    if (types.pass_the_anchor() || lacks_a_card(deck)) return;
    const ExactCards flagged = Symmetries(deck, no_kinds).form_with(flags.own());
    if (!met.insert(flagged.key).second) return;
    ++balance.excess[flagged.automorphisms];
    keep_if_canonical(deck, types, true);
  });
}

void Augmenter::list(const Cube& cube, const DeckSink& visit, Balance& balance) {
  if (!has_children(cube)) return list_seed(cube, visit, balance);
  for_each_child(cube, [&](const Cube& child) { list(child, visit, balance); });
}

}  // namespace decksat::census
