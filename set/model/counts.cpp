#include "set/model/counts.hpp"

#include <cmath>
#include <format>

#include "set/model/limits.hpp"
#include "support/error.hpp"
#include "support/text.hpp"

namespace decksat::set_game {
namespace {

BigInt factorial(int number) {
  BigInt product = 1;
  for (int factor = 2; factor <= number; ++factor) product *= factor;
  return product;
}

BigInt power(const BigInt& base, int exponent) {
  return boost::multiprecision::pow(base, static_cast<unsigned>(exponent));
}

}  // namespace

BigInt binomial(const BigInt& from, int chosen) {
  if (chosen < 0 || from < chosen) return 0;
  BigInt ways = 1;
  for (int taken = 0; taken < chosen; ++taken) ways = ways * (from - taken) / (taken + 1);
  return ways;
}

void require_countable(Game game) {
  constexpr int most_features = 1000;
  constexpr int most_digits = 100'000;
  const double digits = std::floor(log10_sets(game)) + 1;
  if (game.features <= most_features && digits <= most_digits) return;
  throw TooLarge(
      std::format("{} has {} cards and {} sets; exact counts stop at {} features and at {} digits",
                  to_flags(game), roughly(log10_cards(game)), roughly(log10_sets(game)),
                  with_commas(most_features), with_commas(most_digits)));
}

BigInt count_cards(Game game) {
  return power(game.options, game.features);
}

BigInt count_sets(Game game) {
  if (game.features == 1) return 1;
  const BigInt orders = factorial(game.options);
  return (power(orders + game.options, game.features) - count_cards(game)) / orders;
}

}  // namespace decksat::set_game
