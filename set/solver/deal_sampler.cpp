#include "set/solver/deal_sampler.hpp"

#include <algorithm>
#include <cmath>
#include <format>
#include <mutex>
#include <numeric>

#include "set/model/card_bits.hpp"
#include "set/model/counts.hpp"
#include "set/model/limits.hpp"
#include "support/error.hpp"
#include "support/random.hpp"

namespace decksat::set_game {
namespace {

class Dealer {
 public:
  Dealer(Game game, Random random, Stop stop)
      : game_(game), random_(random), stop_(std::move(stop)), candidates_(game.options) {}

  // The number of cards on the table when the first set appears.
  std::size_t deal() {
    table_.clear();
    for (;;) {
      const CardBits card = draw();
      if (makes_set(card)) return table_.size() + 1;
      table_.push_back(card);
    }
  }

 private:
  using Cards = std::span<const CardBits>;

  CardBits draw() {
    for (;;) {
      CardBits card;
      for (int feature = 0; feature < game_.features; ++feature) {
        card.set((feature * game_.options) + random_.below(game_.options));
      }
      if (std::ranges::count(table_, card) == 0) return card;
    }
  }

  bool makes_set(const CardBits& card) {
    for (Cards rest = table_; std::ssize(rest) >= game_.options - 1; rest = rest.subspan(1)) {
      if (completes(PartialSet::of(card, rest[0]), rest.subspan(1), game_.options - 2)) return true;
    }
    return false;
  }

  bool completes(const PartialSet& partial, Cards cards, int lacking) {
    if (lacking == 0) return true;
    if (++steps_ % 4096 == 0) stop_.check();
    std::vector<CardBits>& fitting = candidates_[lacking];
    fitting.clear();
    for (const CardBits& card : cards) {
      if (partial.admits(card)) fitting.push_back(card);
    }
    for (Cards rest = fitting; std::ssize(rest) >= lacking; rest = rest.subspan(1)) {
      if (completes(partial.with(rest[0]), rest.subspan(1), lacking - 1)) return true;
    }
    return false;
  }

  Game game_;
  Random random_;
  Stop stop_;
  std::vector<CardBits> table_;
  // Room for each depth of the search.
  std::vector<std::vector<CardBits>> candidates_;
  std::int64_t steps_ = 0;
};

// Roughly how many cards one deal compares with part of a set.
double steps_of_a_deal(Game game, double dealt) {
  double steps = 0;
  double choices = dealt;  // of size + 1 cards
  double all_equal = 1;    // the chances for one feature of `size` cards
  double all_different = 1;
  for (int size = 2; size < game.options; ++size) {
    all_equal /= game.options;
    all_different *= 1 - ((size - 1.0) / game.options);
    if (size == 2) choices *= (dealt - 1) / 2;
    choices *= std::max(0.0, dealt - size) / (size + 1);
    steps += choices * std::pow(all_equal + all_different, game.features);
  }
  return steps;
}

}  // namespace

double expected_sets(Game game, std::int64_t dealt) {
  if (dealt < game.options) return 0;
  const auto cards = count_cards(game).convert_to<double>();
  auto expected = count_sets(game).convert_to<double>();
  for (int drawn = 0; drawn < game.options; ++drawn) {
    expected *= static_cast<double>(dealt - drawn) / (cards - drawn);
  }
  return expected;
}

std::int64_t usual_samples(Game game) {
  constexpr double usual_steps = 1e9;
  constexpr double fewest = 100;
  constexpr double most = 200'000;
  require_card_bits(game, "dealing");
  if (game.features == 1) return static_cast<std::int64_t>(fewest);
  // Sets come in clusters, so the first one takes more cards than it takes to expect one.
  std::int64_t dealt = game.options;
  while (expected_sets(game, dealt) < game.options) dealt += 1 + (dealt / 50);
  const double steps = steps_of_a_deal(game, static_cast<double>(dealt));
  if (steps * fewest > 10 * usual_steps) {
    throw TooLarge(
        std::format("{} has {} cards, and one deal would need {} of them and {} steps; dealing "
                    "takes at most {}",
                    to_flags(game), roughly(log10_cards(game)), roughly(std::log10(dealt)),
                    roughly(std::log10(steps)), roughly(std::log10(10 * usual_steps / fewest))));
  }
  const double affordable = std::clamp(usual_steps / (steps + 1), fewest, most);
  const double unit = std::pow(10.0, std::floor(std::log10(affordable)));
  return std::llround(std::floor(affordable / unit) * unit);
}

std::vector<std::int64_t> sample_deals(Game game, std::int64_t samples, const Effort& effort) {
  constexpr std::int64_t chunks = 64;
  std::vector<std::int64_t> first_sets;
  std::mutex mutex;
  parallel_for(chunks, effort.threads, effort.stop, [&](std::int64_t chunk, const Stop& stop) {
    effort.progress(std::format("dealing {}: {}%", to_flags(game), 100 * chunk / chunks));
    Dealer dealer(game, Random(effort.seed, chunk), stop);
    for (std::int64_t sample = chunk; sample < samples; sample += chunks) {
      const std::size_t size = dealer.deal();
      const std::scoped_lock lock(mutex);
      first_sets.resize(std::max(first_sets.size(), size + 1));
      ++first_sets[size];
    }
  });
  effort.stop.check();
  std::partial_sum(first_sets.begin(), first_sets.end(), first_sets.begin());
  return first_sets;
}

}  // namespace decksat::set_game
