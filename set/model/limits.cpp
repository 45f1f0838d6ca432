#include "set/model/limits.hpp"

#include <cmath>
#include <format>

#include "support/error.hpp"
#include "support/text.hpp"

namespace decksat::set_game {
namespace {

bool is_at_most(double logarithm, std::int64_t most) {
  return logarithm < 18 && std::llround(std::pow(10.0, logarithm)) <= most;
}

[[noreturn]] void refuse_game(Game game, const std::string& limit, std::string_view task) {
  throw TooLarge(std::format("{} would need {} cards and {} sets; {} takes at most {}",
                             to_flags(game), roughly(log10_cards(game)), roughly(log10_sets(game)),
                             task, limit));
}

}  // namespace

double log10_cards(Game game) {
  return game.features * std::log10(game.options);
}

double log10_sets(Game game) {
  if (game.features == 1) return 0;
  double orders = 0;
  for (int factor = 2; factor <= game.options; ++factor) orders += std::log10(factor);
  // (p + p!)^d - p^d = (p + p!)^d (1 - (p / (p + p!))^d)
  const double columns = orders + std::log10(1 + (game.options * std::pow(10.0, -orders)));
  const double all_equal = std::pow(10.0, log10_cards(game) - (game.features * columns));
  return (game.features * columns) + std::log10(1 - all_equal) - orders;
}

std::string roughly(double logarithm) {
  if (logarithm < 12) return with_commas(std::llround(std::pow(10.0, logarithm)));
  const double exponent = std::floor(logarithm);
  return std::format("about {:.1f}e{:.0f}", std::pow(10.0, logarithm - exponent), exponent);
}

bool has_cards_at_most(Game game, std::int64_t most) {
  return is_at_most(log10_cards(game), most);
}

bool has_sets_at_most(Game game, std::int64_t most) {
  return is_at_most(log10_sets(game), most);
}

void require_cards_at_most(Game game, std::int64_t most, std::string_view task) {
  if (!has_cards_at_most(game, most)) refuse_game(game, counted(most, "card"), task);
}

void require_sets_at_most(Game game, std::int64_t most, std::string_view task) {
  if (!has_sets_at_most(game, most)) refuse_game(game, counted(most, "set"), task);
}

}  // namespace decksat::set_game
