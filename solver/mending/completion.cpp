// The cards that can be added together are a clique among those that can be added singly. This is
// a branch and bound for the largest clique, bounded by greedy colouring (Tomita and Seki), that
// must also put each lonely symbol on a second card.
#include "solver/mending/completion.hpp"

#include <algorithm>
#include <boost/dynamic_bitset.hpp>

#include "decoder/deck_checker.hpp"
#include "solver/mending/addable_cards.hpp"
#include "support/error.hpp"

namespace decksat {
namespace {

// A symbol's cards hold order - 1 other symbols each, none twice; and no deck has more cards than
// symbols, or than Delta.
std::int64_t most_cards_on_symbols(Cell cell) {
  const std::int64_t star = std::min(cell.order, (cell.symbols - 1) / (cell.order - 1));
  return std::min({delta(cell.order), std::int64_t{cell.symbols}, star * cell.symbols / cell.order,
                   (cell.order * (star - 1)) + 1});
}

class CompletionSearch {
 public:
  CompletionSearch(const Deck& cards, const Stop& stop)
      : cards_(cards),
        given_(std::ssize(cards)),
        counts_(multiplicities(cards)),
        ceiling_(most_cards_on_symbols(cell_of(cards))),
        stop_(stop) {}

  Completion run() {
    try {
      note_if_better();
      dive();
      search();
    } catch (const Stopped&) {
      is_exhaustive_ = false;
    }
    return {best_, is_exhaustive_ || at_ceiling()};
  }

 private:
  using Set = boost::dynamic_bitset<>;
  // Their table of pairs takes 50 MB.
  static constexpr std::size_t most_candidates = 20'000;

  std::ptrdiff_t best_size() const { return best_ ? given_ + std::ssize(*best_) : 0; }
  bool at_ceiling() const { return best_size() >= ceiling_; }

  void push(const Card& card) {
    cards_.push_back(card);
    for (const Symbol symbol : card) ++counts_[index(symbol)];
    note_if_better();
  }

  void pop() {
    for (const Symbol symbol : cards_.back()) --counts_[index(symbol)];
    cards_.pop_back();
  }

  void note_if_better() {
    if (std::ssize(cards_) <= best_size() || std::ranges::count(counts_, 1) > 0) return;
    best_ = Deck(cards_.begin() + given_, cards_.end());
  }

  // A first result, for when listing all candidates outlasts the limit.
  void dive() {
    constexpr int most_steps = 64;
    for (int step = 0; step < most_steps && !at_ceiling(); ++step) {
      const Deck next = list_addable_cards(cards_, 1, stop_);
      if (next.empty()) break;
      push(next.front());
    }
    while (std::ssize(cards_) > given_) pop();
  }

  // With too many candidates for a table, it adds one and looks again; that proves nothing.
  void search() {
    if (at_ceiling()) return;
    Deck candidates = list_addable_cards(cards_, most_candidates, stop_);
    if (candidates.size() < most_candidates) {
      tabulate(std::move(candidates));
      grow(Set(candidates_.size()).set());
      return;
    }
    is_exhaustive_ = false;
    for (const Card& card : candidates) {
      push(card);
      search();
      pop();
    }
  }

  void tabulate(Deck candidates) {
    candidates_ = std::move(candidates);
    carriers_.assign(counts_.size(), Set(candidates_.size()));
    for (std::size_t place = 0; place < candidates_.size(); ++place) {
      for (const Symbol symbol : candidates_[place]) carriers_[index(symbol)].set(place);
    }
    partners_.clear();
    for (const Card& card : candidates_) {
      stop_.check();
      Set met(candidates_.size());
      Set met_again(candidates_.size());
      for (const Symbol symbol : card) {
        met_again |= met & carriers_[index(symbol)];
        met |= carriers_[index(symbol)];
      }
      partners_.push_back(met - met_again);
    }
  }

  // The open candidates, each with a bound on a clique among it and those before it.
  std::vector<std::pair<std::size_t, int>> coloured(Set left) const {
    std::vector<std::pair<std::size_t, int>> order;
    for (int colour = 1; left.any(); ++colour) {
      Set free = left;
      for (auto next = free.find_first(); next != Set::npos; next = free.find_next(next)) {
        order.emplace_back(next, colour);
        left.reset(next);
        free -= partners_[next];
      }
    }
    return order;
  }

  // Each symbol can go on no more cards than the order, or than are open and carry it.
  bool can_improve(const Set& open) const {
    const auto order = std::ssize(cards_.front());
    std::ptrdiff_t places = 0;
    Set carrying;
    for (std::size_t symbol = 0; symbol < counts_.size(); ++symbol) {
      (carrying = open) &= carriers_[symbol];
      const auto reach = counts_[symbol] + static_cast<std::ptrdiff_t>(carrying.count());
      if (reach < 2) return false;
      places += std::min(order, reach);
    }
    return places / order > best_size();
  }

  void grow(Set open) {
    stop_.check();
    if (!can_improve(open)) return;
    const auto order = coloured(open);
    for (auto next = order.rbegin(); next != order.rend(); ++next) {
      const auto [candidate, bound] = *next;
      if (at_ceiling() || std::ssize(cards_) + bound <= best_size()) return;
      push(candidates_[candidate]);
      grow(open & partners_[candidate]);
      pop();
      open.reset(candidate);
    }
  }

  Deck cards_;
  std::ptrdiff_t given_;
  // By symbol: its multiplicity in cards_.
  std::vector<int> counts_;
  std::int64_t ceiling_;
  const Stop& stop_;
  Deck candidates_;
  // By symbol: the candidates that carry it.
  std::vector<Set> carriers_;
  // By candidate: those with which it shares exactly one symbol.
  std::vector<Set> partners_;
  std::optional<Deck> best_;
  bool is_exhaustive_ = true;
};

}  // namespace

Completion complete_deck(const Deck& cards, const Stop& stop) {
  Completion completion = CompletionSearch(cards, stop).run();
  if (!completion.added) return completion;
  Deck whole = cards;
  whole.insert(whole.end(), completion.added->begin(), completion.added->end());
  if (const auto fault = broken_axiom(whole)) throw InternalError("a completion fails: " + *fault);
  return completion;
}

}  // namespace decksat
