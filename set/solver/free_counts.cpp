// Layouts grow a card at a time. Those that a symmetry takes to one another have equally many ways
// to grow, so one stands for all, with the number of deals that lead to any of them.
#include "set/solver/free_counts.hpp"

#include <algorithm>
#include <boost/container_hash/hash.hpp>
#include <unordered_map>

#include "set/model/find_sets.hpp"
#include "set/model/limits.hpp"
#include "set/solver/normal_form.hpp"

namespace decksat::set_game {
namespace {

constexpr int most_cards_to_count = 1024;
// Counting ends at the size that would take more steps than this. The shop game stays below it.
constexpr std::int64_t most_grown_layouts = 250'000;

// Deals, in order, by the normal form of their layout.
using DealsByForm = std::unordered_map<CardNumbers, BigInt, boost::hash<CardNumbers>>;

CardNumbers cards_that_keep_free(Game game, const CardNumbers& layout) {
  std::vector<bool> barred(card_count(game));
  for (const int card : layout) barred[card] = true;
  for (const MissingCard& missing : find_missing(game, layout_of(game, layout))) {
    barred[number_of(game, missing.card)] = true;
  }
  CardNumbers open;
  for (int card = 0; card < std::ssize(barred); ++card) {
    if (!barred[card]) open.push_back(card);
  }
  return open;
}

// Two sets share at most p - 2 cards, so p + 1 cards hold at most one. Requires p >= 3.
std::vector<BigInt> count_small_layouts(Game game, std::int64_t most_size) {
  const BigInt cards = count_cards(game);
  std::vector<BigInt> counts;
  for (int size = 0; size <= std::min<std::int64_t>(most_size, game.options + 1); ++size) {
    counts.push_back(binomial(cards, size) -
                     (count_sets(game) * binomial(cards - game.options, size - game.options)));
    if (counts.back() == 0) break;
  }
  return counts;
}

}  // namespace

std::vector<BigInt> count_free_layouts(Game game, std::int64_t most_size, const Stop& stop) {
  if (game.options == 2) {
    std::vector<BigInt> counts{1, count_cards(game), 0};
    counts.resize(std::min<std::int64_t>(most_size, 2) + 1);
    return counts;
  }
  if (game.features == 1 || most_size <= game.options + 1 ||
      !has_cards_at_most(game, most_cards_to_count)) {
    return count_small_layouts(game, most_size);
  }
  NormalForm normal_form(game);
  std::vector<BigInt> counts{1};
  DealsByForm level{{{}, 1}};
  BigInt orders = 1;
  for (int size = 1;; ++size) {
    orders *= size;
    BigInt deals = 0;
    std::vector<CardNumbers> ways;
    std::int64_t grown_layouts = 0;
    for (const auto& [layout, weight] : level) {
      stop.check();
      ways.push_back(cards_that_keep_free(game, layout));
      deals += weight * ways.back().size();
      grown_layouts += std::ssize(ways.back());
    }
    counts.push_back(deals / orders);
    if (deals == 0 || size == most_size || grown_layouts > most_grown_layouts) break;
    DealsByForm next;
    auto cards = ways.begin();
    for (const auto& [layout, weight] : level) {
      stop.check();
      CardNumbers grown = layout;
      grown.push_back(0);
      for (const int card : *cards++) {
        grown.back() = card;
        next[normal_form(grown)] += weight;
      }
    }
    level = std::move(next);
  }
  return std::ssize(counts) > game.options + 1 ? counts : count_small_layouts(game, most_size);
}

}  // namespace decksat::set_game
