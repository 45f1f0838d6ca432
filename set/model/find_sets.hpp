#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "set/model/game.hpp"
#include "support/stop.hpp"

// The sets among given cards, straight from the rule. All of these require distinct cards of the
// game, and throw TooLarge for a game past require_card_bits.
namespace decksat::set_game {

// Places in the layout, rising.
using Places = std::vector<int>;

inline constexpr std::int64_t most_found_sets = 1'000'000;

// In dictionary order. More than most_found_sets is TooLarge.
std::vector<Places> find_sets(Game game, const Layout& layout, const Stop& stop = {});
std::optional<Places> first_set(Game game, const Layout& layout, const Stop& stop = {});

struct MissingCard {
  Card card;
  // How many sets it would make, and the other cards of the first.
  std::int64_t sets = 0;
  Places partners;
};

// The cards outside the layout that would make a set with it, in dictionary order.
// More than most_found_sets is TooLarge.
std::vector<MissingCard> find_missing(Game game, const Layout& layout, const Stop& stop = {});

}  // namespace decksat::set_game
