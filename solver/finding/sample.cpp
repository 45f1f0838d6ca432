#include "solver/finding/sample.hpp"

#include <algorithm>

namespace decksat {

void sample_decks(const Question& question, Target target, const Stop& stop,
                  const std::function<bool(const Witness&)>& take) {
  constexpr std::int64_t work_in_a_turn = 10;
  constexpr std::int64_t least_patience = 10'000;
  // New decks come ever more slowly, so the wait for one grows with the work so far.
  constexpr std::int64_t growth_of_patience = 4;
  // A cell with millions of classes must still reach its complete search.
  constexpr std::int64_t most_work = 200'000;
  DeckFinder finder(question, {std::move(target)}, 0);
  std::int64_t end = least_patience;
  for (std::int64_t work = 0; work < std::min(end, most_work) && finder.applies();) {
    work += work_in_a_turn;
    // One thread, so that the order of the decks is the same on every machine.
    for (auto found = finder.run(work_in_a_turn, 1, stop); found; found = finder.run(0, 1, stop)) {
      ++work;
      if (take(found->witness)) end = least_patience + (growth_of_patience * work);
    }
    stop.check();
  }
}

}  // namespace decksat
