#include "set/decoder/layout_checker.hpp"

#include <algorithm>
#include <format>
#include <set>

#include "set/model/find_sets.hpp"
#include "support/text.hpp"

namespace decksat::set_game {

std::optional<std::string> layout_fault(Game game, const Layout& layout, const Stop& stop) {
  const auto is_option = [&](int option) { return option >= 0 && option < game.options; };
  std::set<Card> seen;
  for (const Card& card : layout) {
    if (std::ssize(card) != game.features || !std::ranges::all_of(card, is_option)) {
      return std::format("card {} is no card of {}", seen.size() + 1, to_flags(game));
    }
    if (!seen.insert(card).second) {
      return std::format("the card {} is there twice", to_digits(game, card));
    }
  }
  const std::optional<Places> set = first_set(game, layout, stop);
  if (!set) return std::nullopt;
  std::vector<std::string> cards;
  for (const int place : *set) cards.push_back(to_digits(game, layout[place]));
  return std::format("the cards {} are a set", join(cards, ", "));
}

}  // namespace decksat::set_game
