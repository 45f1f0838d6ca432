#include "solver/census/trial.hpp"

#include "solver/census/augmentation.hpp"
#include "solver/census/parts.hpp"
#include "support/error.hpp"

namespace decksat::census {

Trial::Trial(const Question& question, const counting::OpenCell& open, Sieve sieve,
             std::int64_t wanted_classes, const Stop& stop)
    : sieve_(std::move(sieve)),
      wanted_classes_(wanted_classes),
      job_(
          [this, &question, &open](const Meter& meter, const Stop& own) {
            search(question, open, batched(meter, own), own);
          },
          stop) {}

void Trial::search(const Question& question, const counting::OpenCell& open, const Meter& meter,
                   const Stop& stop) {
  struct Enough {};
  const auto count = [&](const Deck& deck, std::int64_t automorphisms) {
    if (sieve_.sift(deck, automorphisms, stop) && ++classes_ == wanted_classes_) throw Enough{};
  };
  Balance unused;
  try {
    for_each_part(question, open, meter, [&](const Part& part) { part(count, unused, meter); });
  } catch (const TooLarge&) {
    is_too_large_ = true;
  } catch (const TooWide&) {
    is_too_wide_ = true;
  } catch (const Enough&) {
    return;
  }
}

bool Trial::is_slow() {
  constexpr std::int64_t ticks_of_a_moment = 200'000;
  job_.run_for(ticks_of_a_moment);
  return !job_.done() || is_too_large_ || is_too_wide_;
}

bool Trial::is_barren() {
  constexpr std::int64_t ticks_of_a_turn = 100'000;
  constexpr int turns = 30;
  for (int turn = 0; turn < turns && classes_ == 0 && !job_.done(); ++turn)
    job_.run_for(ticks_of_a_turn);
  return job_.done() ? is_too_wide_ : classes_ == 0;
}

}  // namespace decksat::census
