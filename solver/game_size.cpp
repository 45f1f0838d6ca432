#include "solver/game_size.hpp"

#include "solver/finding/constructed.hpp"
#include "solver/schedule/scheduler.hpp"

namespace decksat {

std::optional<Deck> largest_game(const Question& question, const Stop& stop) {
  constexpr std::int64_t ticks_for_a_better_deck = 300'000;
  std::optional<Deck> best;
  Question better = question;
  const auto keep = [&](Deck deck) {
    better.cards.low = std::ssize(deck) + 1;
    best = std::move(deck);
  };
  while (!better.cards.empty()) {
    auto found = find_by_construction(better, stop);
    if (!found) break;
    keep(std::move(found->witness.deck));
  }
  while (!better.cards.empty()) {
    auto answer =
        run_stages(better, Method::automatic, {.stop = stop}, nullptr, ticks_for_a_better_deck);
    if (!answer.witness) break;
    keep(std::move(answer.witness->deck));
  }
  stop.check();
  return best;
}

}  // namespace decksat
