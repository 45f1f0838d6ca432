#include "solver/census/augmentation.hpp"

#include <algorithm>
#include <numeric>

#include "solver/exhaustive/branch.hpp"

namespace decksat::census {
namespace {

using exhaustive::Position;

// A longer list of cubes is gone on with before the rest is made.
constexpr std::size_t most_waiting_cubes = 100'000;

// A type as a number that compares as the descending list does. A frame's order is under 16.
std::uint64_t digit_of(int multiplicity) {
  return std::uint64_t{1} << (4 * multiplicity);
}

// Adds the flag with each choice of so many more symbols.
void add_flags(Flag flag, SymbolSet choices, int symbols, std::vector<Flag>& flags) {
  if (symbols == 0) return flags.push_back(flag);
  for (const int symbol : choices) {
    choices -= SymbolSet::only(symbol);
    add_flags({flag.card, flag.symbols | SymbolSet::only(symbol)}, choices, symbols - 1, flags);
  }
}

}  // namespace

Augmenter::Augmenter(const Frame& frame, Meter meter)
    : frame_(frame), meter_(std::move(meter)), kinds_(frame.kinds), luck_(frame.cell.cards) {
  constexpr int on_the_anchor = 1 << 9;
  constexpr int in_the_tail = 1 << 10;
  for (int symbol = 0; symbol < frame.cell.order; ++symbol) {
    kinds_[symbol] += on_the_anchor;
    anchor_type_ += digit_of(frame.least[symbol]);
  }
  choose_tail();
  tail_kinds_ = kinds_;
  for (int symbol = tail_; symbol < frame.cell.order; ++symbol) tail_kinds_[symbol] += in_the_tail;
}

// The last stars are filled at one go, and only whole decks are judged. If the tail takes all the
// stars of a size, no choice among them needs judging, which is worth a few more cards.
void Augmenter::choose_tail() {
  constexpr int fewest_cards = 4;
  constexpr int most_cards = 6;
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

std::uint64_t Augmenter::least_type(const Position& position, SymbolSet card) const {
  std::uint64_t type = 0;
  for (const int symbol : card)
    type += digit_of(std::max(position.multiplicity(symbol), frame_.least[symbol]));
  return type;
}

bool Augmenter::has_greater_type(const Position& position) const {
  return std::ranges::any_of(
      position.cards(), [&](SymbolSet card) { return least_type(position, card) > anchor_type_; });
}

bool Augmenter::is_dead(const Position& position, std::int64_t most_ticks) {
  constexpr int failures_for_a_cube_out = 3;
  Luck& luck = luck_[position.cards().size()];
  if (luck.sitting_out > 0) {
    --luck.sitting_out;
    return false;
  }
  const bool has_no_deck =
      endgame_.play(position, most_ticks, meter_) == exhaustive::Endgame::Outcome::no_deck;
  luck.failures = has_no_deck ? luck.failures / 2 : luck.failures + 1;
  luck.sitting_out = luck.failures / failures_for_a_cube_out;
  return has_no_deck;
}

// A list of all next cards would hold too many copies if the cube has many symmetries.
bool Augmenter::finish_from_list(Position& position, const StarSink& visit) {
  constexpr std::size_t most_cards_with_a_symbol = 100;
  const auto cards = static_cast<int>(position.cards().size());
  CardColours colours = colour_cards(cards, position.stars(), kinds_);
  const auto used = std::span(colours.of).first(cards);
  std::ranges::sort(used);
  const auto distinct = std::ranges::unique(used).begin() - used.begin();
  return 5 * distinct >= 2 * std::int64_t{cards} &&
         completions_.for_each(
             position, most_cards_with_a_symbol, [&](const Position& deck) { visit(deck, 0); },
             meter_);
}

// A star that is begun is the only such, so isomorphic cubes have the same parent.
void Augmenter::fill_star(const std::vector<Cube>& cubes, const StarSink& visit) {
  constexpr std::int64_t ticks_worth_a_child = 20;
  std::vector<Cube> next;
  Keys seen;
  for (const Cube& cube : cubes) {
    Position position(frame_, cube);
    const bool in_tail = !has_children(cube);
    if (in_tail && finish_from_list(position, visit)) continue;
    auto branch = choose_branch(position, meter_);
    if (!branch) throw TooWide{};
    std::erase_if(branch->cards, [&](SymbolSet card) {
      position.push(card);
      const bool is_hopeless = has_greater_type(position) || position.is_stuck();
      position.pop();
      return is_hopeless;
    });
    meter_(2 + (4 * std::ssize(branch->cards)));
    const bool is_near_the_end = std::ssize(cube) + 2 >= frame_.cell.cards;
    if (branch->cards.empty() ||
        (!is_near_the_end && is_dead(position, ticks_worth_a_child * std::ssize(branch->cards))))
      continue;
    for (const SymbolSet card : branch->cards) {
      position.push(card);
      if (in_tail ? std::ssize(cube) + 1 == frame_.cell.cards
                  : position.lacking(branch->symbol) == 0) {
        visit(position, branch->symbol);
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

void Augmenter::judge_deck(const Position& deck, Keys& met, const DeckSink& visit,
                           Balance& balance) const {
  static const std::vector<int> no_kinds(SymbolSet::capacity);
  const Cell cell = frame_.cell;
  for (int symbol = cell.order; symbol < cell.symbols; ++symbol) {
    if (deck.lacking(symbol) > 0) return;
  }
  if (has_greater_type(deck)) return;
  SymbolSet tied;
  for (int symbol = tail_; symbol < cell.order && frame_.least[symbol] == frame_.least[tail_];
       ++symbol)
    tied |= SymbolSet::only(symbol);
  if (frame_.least[tail_ - 1] != frame_.least[tail_]) tied = {};
  const Flag own{0, tied};
  Symmetries symmetries(deck, std::span(no_kinds).first(cell.symbols));
  const ExactCards flagged = symmetries.form_with(own);
  if (!met.insert(flagged.key).second) return;
  ++balance.excess[flagged.automorphisms];

  std::vector<Flag> flags;
  for (int card = 0; card < cell.cards; ++card) {
    if (least_type(deck, deck.cards()[card]) != anchor_type_) continue;
    SymbolSet alike;
    for (const int symbol : deck.cards()[card]) {
      if (deck.multiplicity(symbol) == frame_.least[tail_]) alike |= SymbolSet::only(symbol);
    }
    add_flags({card, {}}, alike, tied.size(), flags);
  }
  if (!symmetries.is_canonical(own, flags)) return;
  const ExactCards& form = symmetries.form();
  balance.excess[form.automorphisms] -= std::ssize(flags);
  visit(exhaustive::deck_of(deck.cards()), form.automorphisms);
}

void Augmenter::list(const Cube& cube, const DeckSink& visit, Balance& balance) {
  if (has_children(cube)) {
    for_each_child(cube, [&](const Cube& child) { list(child, visit, balance); });
    return;
  }
  Keys met;
  fill_star({cube}, [&](const Position& deck, int) { judge_deck(deck, met, visit, balance); });
}

}  // namespace decksat::census
