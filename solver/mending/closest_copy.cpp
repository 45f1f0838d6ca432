// Simulated annealing over the relabellings of one deck. Every state is a deck, so it has an answer
// at once where SAT, which must first find any deck at all, may have none for minutes.
#include "solver/mending/closest_copy.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "support/random.hpp"

namespace decksat {
namespace {

class CopyAnnealer {
 public:
  CopyAnnealer(const Deck& model, Deck target)
      : model_(model),
        target_(std::move(target)),
        symbols_(std::max(symbol_count(model), symbol_count(target_))),
        carries_(model.size() * symbols_),
        state_{std::vector<int>(model.size()), std::vector<int>(symbols_)} {
    for (Card& card : target_) {
      std::ranges::sort(card);
      card.erase(std::ranges::unique(card).begin(), card.end());
    }
    stars_ = stars(target_);
    stars_.resize(symbols_);
    for (std::size_t card = 0; card < model.size(); ++card) {
      for (const Symbol symbol : model[card]) carries_[(card * symbols_) + index(symbol)] = true;
    }
    std::iota(state_.cards.begin(), state_.cards.end(), 0);
    std::iota(state_.symbols.begin(), state_.symbols.end(), 0);
    for (int card = 0; card < std::ssize(model); ++card) state_.kept += kept_on_card(card);
    best_ = state_;
  }

  Deck run(const Stop& stop) {
    constexpr int rounds = 4;
    constexpr int stages = 100;
    constexpr double hottest = 0.7;
    constexpr double coldest = 0.3;
    const std::int64_t moves =
        std::min(8 * std::ssize(model_) * symbols_, 60'000 / std::ssize(model_.front()));
    for (int stage = 0; stage < rounds * stages && !stop.fired(); ++stage) {
      const double heat = hottest - ((hottest - coldest) * (stage % stages) / stages);
      for (std::int64_t move = 0; move < moves; ++move) {
        try_swap(state_.cards, heat, [&](int card) { return kept_on_card(card); });
        try_swap(state_.symbols, heat, [&](int symbol) { return kept_of_symbol(symbol); });
      }
    }
    return best_copy();
  }

 private:
  struct State {
    // By card and by symbol of the target: the model's that plays its part.
    std::vector<int> cards;
    std::vector<int> symbols;
    // Symbols of the target that stay on their cards.
    int kept = 0;
  };

  int keeps(int card, int symbol) const {
    const auto row = static_cast<std::size_t>(state_.cards[card]);
    return carries_[(row * symbols_) + state_.symbols[symbol]] ? 1 : 0;
  }

  int kept_on_card(int card) const {
    int kept = 0;
    for (const Symbol symbol : target_[card]) kept += keeps(card, index(symbol));
    return kept;
  }

  int kept_of_symbol(int symbol) const {
    int kept = 0;
    for (const int card : stars_[symbol]) kept += keeps(card, symbol);
    return kept;
  }

  void try_swap(std::vector<int>& images, double heat, auto kept_by) {
    const int one = random_.below(std::ssize(images));
    const int other = random_.below(std::ssize(images));
    const int before = kept_by(one) + kept_by(other);
    std::swap(images[one], images[other]);
    const int gain = kept_by(one) + kept_by(other) - before;
    if (gain < 0 && random_.fraction() >= std::exp(gain / heat)) {
      std::swap(images[one], images[other]);
      return;
    }
    state_.kept += gain;
    if (state_.kept > best_.kept) best_ = state_;
  }

  Deck best_copy() const {
    std::vector<Symbol> played_by(symbols_);
    for (int symbol = 0; symbol < symbols_; ++symbol)
      played_by[best_.symbols[symbol]] = Symbol{symbol};
    Deck copy;
    for (const int image : best_.cards) {
      Card& card = copy.emplace_back();
      for (const Symbol symbol : model_[image]) card.push_back(played_by[index(symbol)]);
    }
    return copy;
  }

  const Deck& model_;
  Deck target_;
  std::vector<std::vector<int>> stars_;
  int symbols_;
  // The model's incidence matrix.
  std::vector<bool> carries_;
  State state_;
  State best_;
  Random random_{0};
};

}  // namespace

Deck closest_copy(const Deck& model, const Deck& target, const Stop& stop) {
  return CopyAnnealer(model, target).run(stop);
}

}  // namespace decksat
